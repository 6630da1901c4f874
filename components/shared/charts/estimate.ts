import { formatCount, formatPercent } from "@/lib/core/shared/format";
import type { HeatCell } from "./heatmap";

/** A rate as a chart needs it. A computed `Rate` has every field; a printed figure may have only the first. */
export interface Estimate {
  rate: number | null;
  lo?: number | null;
  hi?: number | null;
  k?: number;
  n?: number;
}

export function intervalOf({ lo, hi }: Pick<Estimate, "lo" | "hi">): [number, number] | null {
  return typeof lo === "number" && typeof hi === "number" ? [lo, hi] : null;
}

export function countsOf({ k, n }: Estimate): string | null {
  return k === undefined || n === undefined ? null : `${formatCount(k)}/${formatCount(n)}`;
}

/** "13.7% (16/117; 95% interval 8.6% to 21.1%)" */
export function describeEstimate(
  estimate: Estimate,
  format: (value: number) => string = formatPercent,
): string {
  if (estimate.rate === null) return "undefined";
  const interval = intervalOf(estimate)?.map((end) => format(end));
  const details = [countsOf(estimate), interval && `95% interval ${interval.join(" to ")}`].filter(Boolean);
  return format(estimate.rate) + (details.length > 0 ? ` (${details.join("; ")})` : "");
}

/** A difference between two rates, in percentage points with its sign: "+15.7". */
export function formatChange(change: number | null, digits = 1): string {
  if (change === null) return "–";
  const size = Math.abs(change * 100).toFixed(digits);
  return Number(size) === 0 ? size : `${change < 0 ? "−" : "+"}${size}`;
}

export interface LinkedEstimate {
  estimate: Estimate;
  href?: string | undefined;
}

/** A heatmap cell for a rate, with its counts. `subject` heads the tooltip, and `measure` names the rate. */
export function rateCell(subject: string, measure: string, value: LinkedEstimate | undefined): HeatCell {
  const estimate = value?.estimate ?? { rate: null };
  const defined = estimate.rate !== null;
  return {
    strength: estimate.rate,
    text: formatPercent(estimate.rate),
    detail: defined ? countsOf(estimate) : null,
    tip: `${subject}\n${measure} ${describeEstimate(estimate)}`,
    href: defined ? value?.href : undefined,
  };
}
