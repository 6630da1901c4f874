import type { ReactNode } from "react";
import type { Window } from "@/lib/core/analysis/window";
import { formatCount } from "@/lib/core/shared/format";
import type { Provenance } from "@/lib/formats/shared/tables/table";
import { ButtonLink } from "../shared/ui/button";

function rangeOf({ offset, size, total }: Window): string {
  return `${formatCount(offset + 1)} to ${formatCount(offset + size)} of ${formatCount(total)}`;
}

/** So that the picture of one page says that it is only a part. */
export function windowProvenance(what: string, window: Window): Provenance {
  return window.pages > 1 ? [{ label: `${what} shown`, value: rangeOf(window) }] : [];
}

interface Props {
  /** What is listed, such as "Scenarios". */
  what: string;
  window: Window;
  hrefOf(page: number): string;
}

export function WindowPager({ what, window, hrefOf }: Props): ReactNode {
  const { page, pages } = window;
  if (window.total === 0) return null;
  if (pages === 1)
    return (
      <p className="text-muted tabular-nums">
        {what}: {formatCount(window.total)}
      </p>
    );
  const steps = [
    { label: "First", to: 1, shown: page > 2 },
    { label: "Previous", to: page - 1, shown: page > 1 },
    { label: "Next", to: page + 1, shown: page < pages },
    { label: "Last", to: pages, shown: page < pages - 1 },
  ];
  return (
    <nav aria-label={`Pages of ${what.toLowerCase()}`} className="flex flex-wrap items-center gap-2">
      <span className="mr-1 text-muted tabular-nums">
        {what} {rangeOf(window)}
      </span>
      {steps
        .filter(({ shown }) => shown)
        .map(({ label, to }) => (
          <ButtonLink key={label} href={hrefOf(to)} size="small" scroll={false}>
            {label}
          </ButtonLink>
        ))}
    </nav>
  );
}
