import { sumOf } from "../shared/statistics/arithmetic";
import { studentCritical } from "../shared/statistics/distributions";
import { CONFIDENCE, type Coefficient } from "../shared/statistics/estimate";
import { addTo, type Votes } from "./rating";

/** An agreement coefficient, with its standard error where it has an interval. */
export interface AgreementCoefficient extends Coefficient {
  se?: number;
}

/** A Student's t interval on `items` − 1 degrees of freedom, cut at 1, as in Gwet's irrCAC. */
export function withInterval(value: number, variance: number, items: number): AgreementCoefficient {
  if (items < 2 || !Number.isFinite(variance)) {
    return { value, lo: null, hi: null, reason: "An interval needs at least two items." };
  }
  const se = Math.sqrt(variance);
  const margin = se * studentCritical(CONFIDENCE, items - 1);
  return { value, lo: value - margin, hi: Math.min(1, value + margin), se };
}

/** The variance of a mean, from each item's distance to it. */
export function varianceOfMean(deviations: readonly number[]): number {
  const n = deviations.length;
  return sumOf(deviations, (deviation) => deviation ** 2) / (n * (n - 1));
}

/**
 * The interval of a mean over `items`, from each one's distance to it. Where the items have clusters, the distances
 * are summed within each, and the clusters count in place of `count` (Cochran 1977, chapter 9).
 */
export function intervalOver(
  items: readonly Votes[],
  value: number,
  deviations: readonly number[],
  count = items.length,
): AgreementCoefficient {
  if (items.every(({ cluster }) => cluster === undefined)) {
    return withInterval(value, varianceOfMean(deviations), count);
  }
  const sums = new Map<unknown, number>();
  for (const [index, votes] of items.entries()) addTo(sums, votes.cluster ?? votes, deviations[index] ?? 0);
  if (sums.size < 2)
    return { value, lo: null, hi: null, reason: "An interval needs at least two scenarios." };
  const scaled = [...sums.values()].map((sum) => (sum * sums.size) / items.length);
  return withInterval(value, varianceOfMean(scaled), sums.size);
}
