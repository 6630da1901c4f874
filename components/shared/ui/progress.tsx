import type { ReactNode } from "react";

export function Progress({ label, done, total }: { label: string; done: number; total: number }): ReactNode {
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={done}
      aria-valuemin={0}
      aria-valuemax={total}
      className="h-1.5 w-full min-w-16 overflow-hidden rounded-full bg-line"
    >
      <div
        className="h-full bg-accent transition-[width]"
        style={{ width: `${total > 0 ? (100 * done) / total : 0}%` }}
      />
    </div>
  );
}
