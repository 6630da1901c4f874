import { clusteredDifference } from "@/lib/core/shared/statistics/clustered";
import type { Coefficient } from "@/lib/core/shared/statistics/estimate";
import { countsBySeed, type Fraction, type Group } from "./rates";

/**
 * The rate of `a` minus the rate of `b`, with a seed-clustered interval. Both need their seeds, and should
 * cover the same scenarios. Each keeps its own denominator, so this is the gap between the two printed rates.
 *
 * @example rateDifference(definitionOf("engaged_leakage"), defended, undefended)
 */
export function rateDifference(fraction: Fraction, a: Iterable<Group>, b: Iterable<Group>): Coefficient {
  const [countsA, countsB] = [countsBySeed(fraction, a), countsBySeed(fraction, b)];
  const none = { k: 0, n: 0 };
  const seeds = new Set([...countsA.keys(), ...countsB.keys()]);
  return clusteredDifference(
    [...seeds].map((seed) => ({ a: countsA.get(seed) ?? none, b: countsB.get(seed) ?? none })),
  );
}
