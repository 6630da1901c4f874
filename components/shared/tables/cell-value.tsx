import type { ReactNode } from "react";
import { formatCount } from "@/lib/core/shared/format";
import { hasNoWidth, NO_WIDTH } from "@/lib/core/shared/statistics/shown-interval";
import { cellText } from "@/lib/formats/shared/tables/format-cell";
import type { Cell, ColumnKind } from "@/lib/formats/shared/tables/table";
import { Link } from "../ui/link";

/** The counts behind a rate, or why a value or its interval is undefined. */
export function cellDetail(cell: Cell | undefined): string | undefined {
  if (typeof cell !== "object" || cell === null) return undefined;
  const counts = "rate" in cell && cell.n ? `${formatCount(cell.k ?? 0)} of ${formatCount(cell.n)}` : null;
  return [counts, cell.reason].filter(Boolean).join(". ") || undefined;
}

/** A cell in the words of its exports, with its interval in small print. */
export function CellValue({
  cell,
  kind,
  href,
}: {
  cell: Cell | undefined;
  kind: ColumnKind;
  href?: string;
}): ReactNode {
  const { value, interval } = cellText(cell, kind);
  const isFlat = !interval && typeof cell === "object" && cell !== null && hasNoWidth(cell);
  const title = cellDetail(cell) ?? (isFlat ? NO_WIDTH : undefined);
  return (
    <>
      {href && value ? (
        <Link href={href} title={title}>
          {value}
        </Link>
      ) : (
        <span title={title}>{value}</span>
      )}
      {interval && <span className="text-muted text-xs"> {interval}</span>}
    </>
  );
}
