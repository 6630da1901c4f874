import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";

/** Detail that is folded away until someone asks for it. */
export function Disclosure({
  summary,
  open,
  children,
}: {
  summary: ReactNode;
  open?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <details open={open} className="min-w-0 [&[open]>summary>svg]:rotate-90">
      <summary className="flex w-fit list-none items-center gap-1 py-0.5 font-medium text-muted hover:text-ink">
        <ChevronRight aria-hidden className="size-4 shrink-0 transition-transform" />
        {summary}
      </summary>
      <div className="mt-2">{children}</div>
    </details>
  );
}
