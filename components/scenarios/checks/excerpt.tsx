import type { ReactNode } from "react";
import type { Finding } from "@/lib/core/scenarios/checks/finding";

/** A marked piece of text with what surrounds it. */
export function Excerpt({
  before,
  text,
  after,
  className,
}: Finding["excerpt"] & { className?: string }): ReactNode {
  return (
    <q className={className}>
      {before}
      <mark className="rounded-sm bg-warn-soft font-medium text-ink">{text}</mark>
      {after}
    </q>
  );
}
