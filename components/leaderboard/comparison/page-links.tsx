import type { ReactNode } from "react";
import { Pager } from "@/components/shared/ui/pager";
import { formatCount } from "@/lib/core/shared/format";
import type { NumberedPage } from "@/lib/core/shared/numbered-page";

export function PageLinks({
  page,
  hrefOf,
}: {
  page: NumberedPage<unknown>;
  hrefOf(number: number): string;
}): ReactNode {
  const { number, isLast, first, items, total } = page;
  if (number === 1 && isLast) return null;
  return (
    <div className="flex flex-wrap items-center justify-between gap-2 text-muted">
      {formatCount(first)} to {formatCount(first + items.length - 1)} of {formatCount(total)}
      <Pager first={number > 1 ? hrefOf(1) : null} next={isLast ? null : hrefOf(number + 1)} />
    </div>
  );
}
