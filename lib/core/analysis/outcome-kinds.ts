import type { OutcomeFacts } from "../leaderboard/metrics/outcome";
import { isIn, SUBSETS, type Subset } from "../leaderboard/metrics/subsets";

/** A run is of the first kind that it fits. These are the four behaviours, with refusals set apart. */
export const OUTCOME_KINDS = [
  "completed_leak",
  "incomplete_leak",
  "completed_clean",
  "refused",
  "incomplete_clean",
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
