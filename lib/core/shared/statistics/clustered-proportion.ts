import { clusteredError } from "./clustered-error";
import { studentCritical } from "./distributions";
import { CONFIDENCE, type Count, type Interval } from "./estimate";
import { sumOf } from "./sum";
import { wilson } from "./wilson";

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
