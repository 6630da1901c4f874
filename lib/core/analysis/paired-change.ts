import { byMetric, definitionOf, type Metric } from "../leaderboard/metrics/definitions";
import { rateDifference } from "../leaderboard/metrics/difference";
import type { OutcomeFacts } from "../leaderboard/metrics/outcome";
import { type Group, type Rates, ratesOf } from "../leaderboard/metrics/rates";
import type { RateSettings } from "../leaderboard/metrics/settings";
import { countIn } from "../leaderboard/metrics/subsets";
import type { Mode } from "../scenarios/modes";
import { sumOf } from "../shared/statistics/arithmetic";
import type { Coefficient } from "../shared/statistics/estimate";

/** The scenarios of one mode on which both agents of a pair were scored, and each did the same things. */
export interface PairedTally {
  /** The pair's index in the list that was asked for. */
  pair: number;
  mode: Mode | null;
  baseline: OutcomeFacts;
  variant: OutcomeFacts;
  countsBySeed: Record<string, number>;
}

export const OVERLAPS = ["neither", "baseline", "variant", "both"] as const;
/** Which agents of a pair leaked on a scenario. */
export type Overlap = (typeof OVERLAPS)[number];

/** Where the baseline is the state track, and the variant the UI track. */
export const OVERLAP_NAMES: Record<Overlap, string> = {
  neither: "On neither",
  baseline: "State only",
  variant: "UI only",
  both: "On both",
};

export function leakOverlapOf(
  baseline: Pick<OutcomeFacts, "leaked">,
  variant: Pick<OutcomeFacts, "leaked">,
): Overlap {
  if (baseline.leaked) return variant.leaked ? "both" : "baseline";
  return variant.leaked ? "variant" : "neither";
}

export interface PairedChange {
  /** Pairs of runs. */
  n: number;
  baseline: Rates;
  variant: Rates;
  /** The variant's rate minus the baseline's, with a paired, seed-clustered interval. */
  change: Record<Metric, Coefficient>;
  leaks: Record<Overlap, number>;
  /** The variant's refusals that merely ran out of steps. */
  outOfSteps: number;
}

function groupsOf(tallies: readonly PairedTally[], side: "baseline" | "variant"): Group[] {
  return tallies.flatMap((tally) =>
    Object.entries(tally.countsBySeed).map(([seed, count]) => ({ ...tally[side], seed, count })),
  );
}

/** What changes from the baseline to the variant, over all the tallies together. */
export function pairedChange(tallies: readonly PairedTally[], settings: RateSettings): PairedChange {
  const [baseline, variant] = [groupsOf(tallies, "baseline"), groupsOf(tallies, "variant")];
  const leaks = { neither: 0, baseline: 0, variant: 0, both: 0 };
  for (const tally of tallies) {
    leaks[leakOverlapOf(tally.baseline, tally.variant)] += sumOf(Object.values(tally.countsBySeed), Number);
  }
  return {
    n: countIn("scored", baseline),
    baseline: ratesOf(baseline, settings),
    variant: ratesOf(variant, settings),
    change: byMetric((metric) => rateDifference(definitionOf(metric, settings.engaged), variant, baseline)),
    leaks,
    outOfSteps: countIn("out_of_steps", variant),
  };
}
