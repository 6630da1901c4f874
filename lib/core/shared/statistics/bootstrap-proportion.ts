import { binomialQuantile } from "./distributions";
import { CONFIDENCE, type Count, type Interval } from "./estimate";
import { percentileInterval } from "./percentile-interval";
import type { Random } from "./random";

export const RESAMPLES = 10_000;

/**
 * Draws the resamples of a percentile bootstrap, and returns the function that gives any proportion's interval.
 *
 * A resample of `n` outcomes has Binomial(n, k/n) successes, so each is one uniform draw put through that
 * distribution's quantile function. That function keeps order, so only the two draws at the percentiles need to go
 * through it: the result is that of all the resamples, at a cost that does not grow with `n`.
 * Source: Efron and Tibshirani (1993), An Introduction to the Bootstrap, chapter 13.
 *
 * @example bootstrapProportion(seededRandom(0))({ k: 16, n: 117 }) // { lo: 0.077, hi: 0.205 }
 */
export function bootstrapProportion(random: Random, confidence = CONFIDENCE): (count: Count) => Interval {
  const levels = percentileInterval(Array.from({ length: RESAMPLES }, random), confidence) as Interval;
  return ({ k, n }) => ({
    lo: binomialQuantile(levels.lo, n, k / n) / n,
    hi: binomialQuantile(levels.hi, n, k / n) / n,
  });
}
