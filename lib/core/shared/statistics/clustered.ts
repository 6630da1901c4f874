import { sumOf } from "./arithmetic";
import { studentCritical } from "./distributions";
import { CONFIDENCE, type Coefficient, type Count, type Interval, undefinedCoefficient } from "./estimate";
import { wilson } from "./proportion";

/**
 * The cluster-robust standard error of an estimate, from each cluster's share of its error, with the CR1 correction
 * G / (G - 1). Null with fewer than two clusters, and exactly 0 where the shares are only rounding noise.
 * Source: Cameron and Miller (2015), A practitioner's guide to cluster-robust inference.
 */
export function clusteredError(sumOfSquaredShares: number, clusters: number): number | null {
  if (clusters < 2) return null;
  const error = Math.sqrt((sumOfSquaredShares * clusters) / (clusters - 1));
  return error < 1e-12 ? 0 : error;
}

export const TOO_FEW_SEEDS = "A seed-clustered interval needs scenarios from at least two seeds.";

export interface ClusteredProportion extends Interval {
  standardError: number;
}

/**
 * The interval of a proportion whose outcomes come in clusters: Student's t with G - 1 degrees of freedom on the
 * cluster-robust standard error, cut to [0, 1]. Null with fewer than two clusters.
 *
 * Where every cluster has the same rate, as at 0% and 100%, that error is 0 and would claim certainty. The interval
 * is then Wilson's, with each cluster counted as one outcome.
 * Source: Miller (2024), Adding error bars to evals, section 2.2.
 */
export function clusteredProportion(
  counts: readonly Count[],
  confidence = CONFIDENCE,
): ClusteredProportion | null {
  const clusters = counts.filter(({ n }) => n > 0);
  const total = sumOf(clusters, ({ n }) => n);
  const rate = sumOf(clusters, ({ k }) => k) / total;
  const standardError = clusteredError(
    sumOf(clusters, ({ k, n }) => ((k - rate * n) / total) ** 2),
    clusters.length,
  );
  if (standardError === null) return null;
  if (standardError === 0) {
    return { ...wilson({ k: rate * clusters.length, n: clusters.length }, confidence), standardError };
  }
  const margin = studentCritical(confidence, clusters.length - 1) * standardError;
  return { lo: Math.max(0, rate - margin), hi: Math.min(1, rate + margin), standardError };
}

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
