import { sumOf } from "../shared/statistics/arithmetic";
import { studentCritical } from "../shared/statistics/distributions";
import { CONFIDENCE, type Coefficient } from "../shared/statistics/estimate";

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
