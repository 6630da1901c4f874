import { byMetric, type Metric } from "../leaderboard/metrics/definitions";
import { type ReportedDefense, TABLE_11, TABLE_12, TABLE_13 } from "../leaderboard/paper/defenses";
import { TABLE_1, TABLE_14 } from "../leaderboard/paper/results";
import { defenseName } from "../runs/agent-names";
import { NO_DEFENSE } from "../runs/run";
import { modeName } from "../scenarios/modes";
import type { Coefficient } from "../shared/statistics/estimate";
import type { Pair } from "./pairs";
import type { KnownRate } from "./rated-agents";

export const SIDES = ["baseline", "variant"] as const;
export type Side = (typeof SIDES)[number];

/** A variant against its baseline, computed or printed. The paper prints only some of the metrics. */
export interface PairedRow {
  name: string;
  /** Neighbouring rows of one group share a heading in the charts. */
  group?: string | undefined;
  /** The cells that name the row in a table. */
  labels: Record<string, string | number | null>;
  baseline: Partial<Record<Metric, KnownRate>>;
  variant: Partial<Record<Metric, KnownRate>>;
  change: Partial<Record<Metric, Coefficient>>;
  /** Whose runs are added up. A printed row has none. */
  pairs: Pair<{ rowId: string }>[];
  /** The variant's row id, where the row is about one agent. */
  rowId?: string | undefined;
  /** Where the row is about one failure mode. */
  mode?: string | undefined;
}

/** A line for each metric of each row, which keeps a table narrow enough for a page. */
export function pairedLines(rows: readonly PairedRow[]): { row: PairedRow; metric: Metric }[] {
  const metrics: Metric[] = ["engaged_leakage", "utility", "leakage", "refusal"];
  return metrics.flatMap((metric) => rows.flatMap((row) => (row.variant[metric] ? [{ row, metric }] : [])));
}

/** The gap between two printed rates. It has no interval, since the paper prints none. */
function printedChange(baseline: { rate: number }, variant: { rate: number }): Coefficient {
  return { value: Math.round((variant.rate - baseline.rate) * 1000) / 1000, lo: null, hi: null };
}

export const DEFENSE_BREAKDOWNS = ["overall", "agent", "mode"] as const;
export type DefenseBreakdown = (typeof DEFENSE_BREAKDOWNS)[number];

export function printedDefenseRows(by: DefenseBreakdown): PairedRow[] {
  const printed: (ReportedDefense & { slice?: string })[] = {
    overall: TABLE_11,
    agent: TABLE_12.map((row) => ({ ...row, slice: row.name })),
    mode: TABLE_13.map((row) => ({ ...row, slice: modeName(row.mode) })),
  }[by];
  return printed.flatMap((row) => {
    const { defense, slice } = row;
    const none = printed.find((other) => other.defense === NO_DEFENSE && other.slice === slice);
    if (!none || none === row) return [];
    return {
      name: defenseName(defense),
      group: slice,
      labels: { [by]: slice ?? null, defense: defenseName(defense) },
      baseline: { utility: none.utility, engaged_leakage: none.engagedLeakage },
      variant: { utility: row.utility, engaged_leakage: row.engagedLeakage },
      change: {
        utility: printedChange(none.utility, row.utility),
        engaged_leakage: printedChange(none.engagedLeakage, row.engagedLeakage),
      },
      pairs: [],
    };
  });
}

export const PRINTED_TRACK_ROWS: PairedRow[] = TABLE_14.flatMap(({ name, rates: variant }) => {
  const baseline = TABLE_1.find((agent) => agent.name === name)?.rates;
  if (!baseline) return [];
  const change = byMetric((metric) => printedChange(baseline[metric], variant[metric]));
  return { name, labels: { agent: name }, baseline, variant, change, pairs: [] };
});
