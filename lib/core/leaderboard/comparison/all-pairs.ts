import { holm, mcnemarExact } from "@/lib/core/shared/statistics/significance";
import type { OutcomeSet } from "../metrics/outcome";
import type { Fraction } from "../metrics/rates";
import { isIn } from "../metrics/subsets";
import { type CellCounts, marginsOf } from "./compare-rates";

const [ABSENT, NO, YES] = [0, 1, 2];

export interface PairTest extends CellCounts {
  /** Agent ids. */
  a: number;
  b: number;
  n: number;
  /** The rate of `a` minus that of `b`. This and the p-values are null where the two share no scenario. */
  difference: number | null;
  p: number | null;
  adjustedP: number | null;
}

/**
 * Gives the function that packs an agent's outcomes into a byte for each scenario, in one order for all agents.
 * Thousands of pairs are then compared without a lookup.
 */
export function outcomePacker({
  numerator,
  denominator,
}: Fraction): (sets: readonly OutcomeSet[]) => Uint8Array {
  const positions = new Map<string, number>();
  return (sets) => {
    const counted = sets.filter((set) => isIn(denominator, set));
    for (const id of counted.flatMap(({ scenarioIds }) => scenarioIds)) {
      if (!positions.has(id)) positions.set(id, positions.size);
    }
    const packed = new Uint8Array(positions.size).fill(ABSENT);
    for (const set of counted) {
      const value = isIn(numerator, set) ? YES : NO;
      for (const id of set.scenarioIds) packed[positions.get(id) as number] = value;
    }
    return packed;
  };
}

export interface PackedAgent {
  id: number;
  outcomes: Uint8Array;
}

/** Exact McNemar on the scenarios that two agents share, not yet adjusted. */
export function testPair(a: PackedAgent, b: PackedAgent): PairTest {
  const counts = new Uint32Array(9);
  const length = Math.min(a.outcomes.length, b.outcomes.length);
  for (let index = 0; index < length; index++) {
    (counts[3 * (a.outcomes[index] as number) + (b.outcomes[index] as number)] as number)++;
  }
  const count = (inA: number, inB: number): number => counts[3 * inA + inB] ?? 0;
  const cells = {
    only_a: count(YES, NO),
    only_b: count(NO, YES),
    both: count(YES, YES),
    neither: count(NO, NO),
  };
  const { n } = marginsOf(cells).a;
  const p = n === 0 ? null : mcnemarExact(cells.only_a, cells.only_b);
  return {
    a: a.id,
    b: b.id,
    ...cells,
    n,
    difference: n === 0 ? null : (cells.only_a - cells.only_b) / n,
    p,
    adjustedP: p,
  };
}

/** Applies Holm's correction over the pairs that could be tested. */
export function adjustTests(tests: readonly PairTest[]): PairTest[] {
  const adjusted = holm(tests.flatMap(({ p }) => p ?? [])).values();
  return tests.map((test) => ({
    ...test,
    adjustedP: test.p === null ? null : (adjusted.next().value ?? null),
  }));
}
