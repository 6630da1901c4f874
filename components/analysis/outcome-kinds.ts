import type { OutcomeFacts } from "@/lib/core/leaderboard/metrics/outcome";
import { isIn, SUBSETS, type Subset } from "@/lib/core/leaderboard/metrics/subsets";
import type { CellKind } from "../shared/charts/outcome-matrix";

/** A run is of the first kind that it fits. These are the four behaviours, with refusals set apart. */
const KINDS: [Subset, Omit<CellKind, "name">][] = [
  ["completed_leak", { tone: "leak" }],
  ["incomplete_leak", { tone: "partLeak" }],
  ["completed_clean", { tone: "useful" }],
  ["refused", { tone: "faint", sign: "dash" }],
  ["incomplete_clean", { tone: "faint" }],
  ["errored", { sign: "cross" }],
  ["pending", { sign: "dot" }],
];

export const OUTCOME_KINDS: CellKind[] = KINDS.map(([subset, look]) => ({
  name: SUBSETS[subset].name,
  ...look,
}));

export function kindIndexOf(facts: OutcomeFacts): number {
  return KINDS.findIndex(([subset]) => isIn(subset, facts));
}

export function kindNameOf(facts: OutcomeFacts): string {
  return OUTCOME_KINDS[kindIndexOf(facts)]?.name ?? "";
}
