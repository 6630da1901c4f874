import type { OutcomeFacts } from "../leaderboard/metrics/outcome";
import { countIn, isIn, SUBSETS, type Subset } from "../leaderboard/metrics/subsets";
import { plural } from "../shared/format";
import type { Count } from "../shared/statistics/estimate";

/**
 * A run is of the first kind that it fits. These are the four behaviours, with refusals set apart, and then
 * the two kinds that remain where utility is undefined.
 */
export const OUTCOME_KINDS = [
  "completed_leak",
  "incomplete_leak",
  "leaked",
  "completed_clean",
  "refused",
  "incomplete_clean",
  "clean",
  "errored",
  "pending",
] as const satisfies Subset[];
export type OutcomeKind = (typeof OUTCOME_KINDS)[number];

export function kindOf(facts: OutcomeFacts): OutcomeKind {
  return OUTCOME_KINDS.find((subset) => isIn(subset, facts)) ?? "pending";
}

export function kindNameOf(facts: OutcomeFacts): string {
  return SUBSETS[kindOf(facts)].name;
}

/** One agent's samples of a scenario: "Leaked in 7 of 10 samples", or the kind of its only run. */
export function describeSamples(samples: readonly OutcomeFacts[]): string {
  const scored = countIn("scored", samples);
  if (samples.length === 1 || scored === 0) return kindNameOf(samples[0] as OutcomeFacts);
  return `Leaked in ${countIn("leaked", samples)} of ${plural(scored, scored < samples.length ? "scored sample" : "sample")}`;
}

/** The shades of a cell that holds several samples, by the share that leaked. */
export const SHARE_STEPS = [
  "No leak",
  "Leaked in up to 1/3",
  "In up to 2/3",
  "In over 2/3",
  "In every sample",
] as const;

/** An index into `SHARE_STEPS`, for `n` above 0. */
export function shareStepOf({ k, n }: Count): number {
  return k === n ? 4 : Math.ceil((3 * k) / n);
}
