import type { OutcomeFacts, OutcomeSet } from "../metrics/outcome";
import type { Fraction } from "../metrics/rates";
import { isIn } from "../metrics/subsets";

/** Two agents' outcomes on one scenario. */
export interface Pair {
  scenarioId: string;
  a: OutcomeFacts;
  b: OutcomeFacts;
}

/** The cells of a paired 2 × 2 table: for which of the two agents something happened. */
export const CELLS = ["only_a", "only_b", "both", "neither"] as const;
export type PairCell = (typeof CELLS)[number];

/** The scenarios on which both agents have a verdict, by id. */
export function pairsOf(a: readonly OutcomeSet[], b: readonly OutcomeSet[]): Pair[] {
  const others = scoredByScenario(b);
  return [...scoredByScenario(a)]
    .flatMap(([scenarioId, facts]) => {
      const other = others.get(scenarioId);
      return other ? [{ scenarioId, a: facts, b: other }] : [];
    })
    .sort((one, other) => (one.scenarioId < other.scenarioId ? -1 : 1));
}

/** Null where either run is outside the rate's denominator, as a refusal is for engaged leakage. */
export function cellOf({ numerator, denominator }: Fraction, { a, b }: Pair): PairCell | null {
  if (!isIn(denominator, a) || !isIn(denominator, b)) return null;
  if (isIn(numerator, a)) return isIn(numerator, b) ? "both" : "only_a";
  return isIn(numerator, b) ? "only_b" : "neither";
}

function scoredByScenario(sets: readonly OutcomeSet[]): Map<string, OutcomeFacts> {
  const scored = new Map<string, OutcomeFacts>();
  for (const { scenarioIds, ...facts } of sets.filter((set) => isIn("scored", set))) {
    for (const scenarioId of scenarioIds) scored.set(scenarioId, facts);
  }
  return scored;
}
