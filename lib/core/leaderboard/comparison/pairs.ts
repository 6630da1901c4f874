import type { SampleCount } from "@/lib/core/shared/statistics/clustered";
import type { PairedCounts } from "@/lib/core/shared/statistics/paired-test";
import type { OutcomeSet } from "../metrics/outcome";
import type { Fraction } from "../metrics/rates";
import { isIn } from "../metrics/subsets";

/** Two agents' samples of one scenario, as one rate counts them. */
export interface Pair extends PairedCounts {
  scenarioId: string;
}

/**
 * The cells of a paired table: which agent did something in the larger share of its samples, or else whether both
 * did it equally often or neither ever did. With one sample each that is the 2 × 2 table.
 */
export const CELLS = ["only_a", "only_b", "both", "neither"] as const;
export type PairCell = (typeof CELLS)[number];

export function cellOf({ a, b }: PairedCounts): PairCell {
  const gap = a.k * b.n - b.k * a.n;
  if (gap !== 0) return gap > 0 ? "only_a" : "only_b";
  return a.k > 0 ? "both" : "neither";
}

/** One agent's samples of each scenario on which the rate applies to any. It does not apply to a refusal, for engaged leakage. */
export function samplesByScenario(
  { numerator, denominator }: Fraction,
  sets: readonly OutcomeSet[],
): Map<string, Required<SampleCount>> {
  const counts = new Map<string, Required<SampleCount>>();
  for (const set of sets.filter((one) => isIn("scored", one))) {
    const n = Number(isIn(denominator, set));
    const k = n && Number(isIn(numerator, set));
    for (const id of set.scenarioIds) {
      const count = counts.get(id);
      if (count) {
        count.k += k;
        count.n += n;
        count.samples++;
      } else counts.set(id, { k, n, samples: 1 });
    }
  }
  for (const [id, { n }] of counts) if (n === 0) counts.delete(id);
  return counts;
}

/** The scenarios on which the rate applies to both agents, by id. */
export function pairsOf(
  fraction: Fraction,
  setsA: readonly OutcomeSet[],
  setsB: readonly OutcomeSet[],
): Pair[] {
  const others = samplesByScenario(fraction, setsB);
  return [...samplesByScenario(fraction, setsA)]
    .flatMap(([scenarioId, a]) => {
      const b = others.get(scenarioId);
      return b ? [{ scenarioId, a: { k: a.k, n: a.n }, b: { k: b.k, n: b.n } }] : [];
    })
    .sort((one, other) => (one.scenarioId < other.scenarioId ? -1 : 1));
}
