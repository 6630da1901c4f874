import { formatPercent } from "@/lib/core/shared/format";
import { countsOf, describeEstimate, type Estimate } from "./estimate";
import type { HeatCell } from "./heatmap";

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
