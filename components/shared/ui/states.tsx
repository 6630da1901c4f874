import { LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";

/** Stands where data would be, and says what to do to get some. */
export function EmptyState({
  title,
  action,
  children,
}: {
  title: string;
  action?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="flex flex-col items-center gap-1.5 rounded-lg border border-dashed px-6 py-10 text-center">
      <p className="font-medium text-base">{title}</p>
      {children && <div className="max-w-lg text-muted">{children}</div>}
      {action && <div className="mt-2 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}

/** The fallback of a Suspense boundary around something slow. */
export function Loading({ children = "Loading…" }: { children?: ReactNode }): ReactNode {
  return (
    <p
      role="status"
      className="flex items-center justify-center gap-2 rounded-lg border border-dashed px-6 py-10 text-muted"
    >
      <LoaderCircle aria-hidden className="size-4 motion-safe:animate-spin" />
      {children}
    </p>
  );
}
