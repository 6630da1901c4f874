import { sumOf } from "@/lib/core/shared/statistics/arithmetic";
import type { Count } from "@/lib/core/shared/statistics/estimate";
import { holm } from "@/lib/core/shared/statistics/significance";
import type { OutcomeSet } from "../metrics/outcome";
import type { Fraction } from "../metrics/rates";
import { type PairedResult, pairedResult } from "./compare-rates";
import { samplesByScenario } from "./pairs";

export interface PairTest extends PairedResult {
  /** Agent ids. */
  a: number;
  b: number;
  /** The mean over scenarios of `a`'s share minus `b`'s. This and the p-values are null where the two share none. */
  difference: number | null;
  adjustedP: number | null;
}

export interface PackedOutcomes {
  /** The different counts that the agent's scenarios have. The first is that of a scenario it lacks. */
  kinds: Count[];
  /** For each scenario, an index into `kinds`. */
  scenarios: Uint16Array;
}

/**
 * Gives the function that packs an agent's outcomes into a number for each scenario, in one order for all agents.
 * Thousands of pairs are then compared without a lookup.
 */
export function outcomePacker(fraction: Fraction): (sets: readonly OutcomeSet[]) => PackedOutcomes {
  const positions = new Map<string, number>();
  return (sets) => {
    const counts = samplesByScenario(fraction, sets);
    for (const id of counts.keys()) if (!positions.has(id)) positions.set(id, positions.size);
    const kinds = [{ k: 0, n: 0 }];
    const scenarios = new Uint16Array(positions.size);
    for (const [id, { k, n }] of counts) {
      const known = kinds.findIndex((kind) => kind.k === k && kind.n === n);
      scenarios[positions.get(id) as number] = known >= 0 ? known : kinds.push({ k, n }) - 1;
    }
    return { kinds, scenarios };
  };
}

export interface PackedAgent extends PackedOutcomes {
  id: number;
}

/** The test on the scenarios that two agents share, not yet adjusted. */
export function testPair(one: PackedAgent, other: PackedAgent): PairTest {
  const width = other.kinds.length;
  const counts = new Uint32Array(one.kinds.length * width);
  const length = Math.min(one.scenarios.length, other.scenarios.length);
  for (let index = 0; index < length; index++) {
    (counts[width * (one.scenarios[index] as number) + (other.scenarios[index] as number)] as number)++;
  }
  const shared = [];
  for (const [row, a] of one.kinds.entries()) {
    for (const [column, b] of other.kinds.entries()) {
      const count = counts[width * row + column] as number;
      if (count > 0 && a.n > 0 && b.n > 0) shared.push({ a, b, count });
    }
  }
  const result = pairedResult(shared);
  const gaps = sumOf(shared, ({ a, b, count }) => count * (a.k / a.n - b.k / b.n));
  const difference = result.n === 0 ? null : gaps / result.n;
  return { a: one.id, b: other.id, ...result, difference, adjustedP: result.p };
}

/** Applies Holm's correction over the pairs that could be tested. */
export function adjustTests(tests: readonly PairTest[]): PairTest[] {
  const adjusted = holm(tests.flatMap(({ p }) => p ?? [])).values();
  return tests.map((test) => ({
    ...test,
    adjustedP: test.p === null ? null : (adjusted.next().value ?? null),
  }));
}
