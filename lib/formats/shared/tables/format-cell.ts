import { formatCount, formatDecimal, formatPercent } from "@/lib/core/shared/format";
import { hasNoWidth, shownInterval } from "@/lib/core/shared/statistics/shown-interval";
import type { Cell, ColumnKind } from "./table";

/** A cell as people read it. `interval` is set apart so that a page or LaTeX can print it smaller. */
export interface CellText {
  value: string;
  interval: string | null;
}

const UNDEFINED = "–";

export function cellText(cell: Cell | undefined, kind: ColumnKind): CellText {
  if (cell === null || cell === undefined) return { value: kind === "text" ? "" : UNDEFINED, interval: null };
  if (typeof cell === "string") return { value: cell, interval: null };
  if (typeof cell === "boolean") return { value: cell ? "yes" : "no", interval: null };
  if (typeof cell === "number") return { value: formatNumber(cell, kind), interval: null };

  const value = "rate" in cell ? cell.rate : cell.value;
  // Raw agreement is a rate without counts, and has its interval from the same formula as the coefficients.
  const isBare = kind === "rate" && !("n" in cell) && hasNoWidth(cell);
  const { lo = null, hi = null } =
    kind === "coefficient" || isBare ? (shownInterval(value, cell) ?? {}) : cell;
  const end = (limit: number): string =>
    kind === "coefficient" ? formatDecimal(limit, 3) : formatDecimal(limit * 100, 1);
  return {
    value: value === null ? UNDEFINED : formatNumber(value, kind),
    interval: lo === null || hi === null ? null : `[${end(lo)}, ${end(hi)}]`,
  };
}

/** A cell as one string: "13.7% [8.6, 21.1]". */
export function formatCell(cell: Cell | undefined, kind: ColumnKind): string {
  const { value, interval } = cellText(cell, kind);
  return interval ? `${value} ${interval}` : value;
}

function formatNumber(value: number, kind: ColumnKind): string {
  switch (kind) {
    case "text":
      return String(value);
    case "count":
      return formatCount(value);
    case "percent":
    case "rate":
      return formatPercent(value);
    case "p":
      return value < 0.001 ? "<0.001" : value.toFixed(3);
    case "difference":
      return `${value >= 0.0005 ? "+" : ""}${formatDecimal(value * 100, 1)} pp`;
    case "number":
    case "coefficient":
      return formatDecimal(value, 3);
  }
}
