import type { Pair } from "@/lib/core/analysis/pairs";
import { definitionOf, type Metric } from "@/lib/core/leaderboard/metrics/definitions";
import type { Rates } from "@/lib/core/leaderboard/metrics/rates";
import type { RateSettings } from "@/lib/core/leaderboard/metrics/settings";
import type { ResultFilters } from "@/lib/core/leaderboard/views/filters";
import type { Coefficient } from "@/lib/core/shared/statistics/estimate";
import type { Cell } from "@/lib/formats/shared/tables/table";
import { rateHref } from "../leaderboard/views/rate-href";
import type { Estimate } from "../shared/charts/estimate";
import type { ChartRow } from "../shared/charts/row-layout";

export type Side = "baseline" | "variant";

/** A variant against its baseline, computed or printed. The paper prints only some of the metrics. */
export interface PairedRow extends Omit<ChartRow, "heading"> {
  /** Neighbouring rows of one group share a heading in the charts. */
  group?: string | undefined;
  /** The cells that name the row in a table. */
  labels: Record<string, Cell>;
  baseline: Partial<Record<Metric, Estimate>>;
  variant: Partial<Record<Metric, Estimate>>;
  change: Partial<Record<Metric, Coefficient>>;
  runsHref?(sides: Side[], metric: Metric): string;
}

/** The gap between two printed rates. It has no interval, since the paper prints none. */
export function printedChange(baseline: { rate: number }, variant: { rate: number }): Coefficient {
  return { value: Math.round((variant.rate - baseline.rate) * 1000) / 1000, lo: null, hi: null };
}

/** Opens the runs of one side, or of both, on only the scenarios that the two share. */
export function pairedRunsHref(
  pairs: Pair<{ rowId: string }>[],
  rates: Pair<Rates>,
  filters: ResultFilters,
  { engaged }: RateSettings,
): PairedRow["runsHref"] {
  const rowIds = (side: Side): string[] => pairs.map((pair) => pair[side].rowId);
  return (sides, metric) =>
    rateHref(
      {
        ...filters,
        agent: sides.flatMap(rowIds),
        paired: sides.flatMap((side) => rowIds(side === "baseline" ? "variant" : "baseline")),
      },
      definitionOf(metric, engaged),
      rates[sides[0] ?? "baseline"][metric],
    );
}
