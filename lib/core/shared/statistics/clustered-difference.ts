import { clusteredError, TOO_FEW_SEEDS } from "./clustered-error";
import { studentCritical } from "./distributions";
import { CONFIDENCE, type Coefficient, type Count, undefinedCoefficient } from "./estimate";
import { sumOf } from "./sum";

/** What two systems scored in one cluster. */
export interface PairedCounts {
  a: Count;
  b: Count;
}

/**
 * The rate of `a` minus the rate of `b`, with a t interval that respects both the pairing and the clusters, cut to
 * [-1, 1]. The denominators may differ, as they do for engaged leakage: each rate is linearized as a ratio. With
 * equal denominators this is the cluster-robust mean of the paired differences.
 * Source: Miller (2024), Adding error bars to evals, section 4.2; Cochran (1977), Sampling Techniques, chapter 6.
 */
export function clusteredDifference(counts: readonly PairedCounts[], confidence = CONFIDENCE): Coefficient {
  const clusters = counts.filter(({ a, b }) => a.n + b.n > 0);
  const totalA = sumOf(clusters, ({ a }) => a.n);
  const totalB = sumOf(clusters, ({ b }) => b.n);
  if (totalA === 0 || totalB === 0)
    return undefinedCoefficient("One of the two rates has no runs behind it.");

  const rateA = sumOf(clusters, ({ a }) => a.k) / totalA;
  const rateB = sumOf(clusters, ({ b }) => b.k) / totalB;
  const value = rateA - rateB;
  const error = clusteredError(
    sumOf(clusters, ({ a, b }) => ((a.k - rateA * a.n) / totalA - (b.k - rateB * b.n) / totalB) ** 2),
    clusters.length,
  );
  if (error === null) return { value, lo: null, hi: null, reason: TOO_FEW_SEEDS };
  if (error === 0) {
    const reason =
      "The difference is the same in every seed, which leaves no spread to make an interval from.";
    return { value, lo: null, hi: null, reason };
  }
  const margin = studentCritical(confidence, clusters.length - 1) * error;
  return { value, lo: Math.max(-1, value - margin), hi: Math.min(1, value + margin) };
}
