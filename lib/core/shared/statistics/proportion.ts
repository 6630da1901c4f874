import { betaQuantile, binomialQuantile, normalCritical } from "./distributions";
import { CONFIDENCE, type Count, type Interval } from "./estimate";
import { percentileInterval } from "./percentile-interval";
import type { Random } from "./random";

/**
 * The Wilson score interval without continuity correction, for `n` above 0.
 * Source: Wilson (1927), Probable inference, the law of succession, and statistical inference.
 *
 * @example wilson({ k: 5, n: 10 }) // { lo: 0.237, hi: 0.763 }
 */
export function wilson({ k, n }: Count, confidence = CONFIDENCE): Interval {
  const z = normalCritical(confidence);
  const centre = (k + (z * z) / 2) / (n + z * z);
  const margin = (z * Math.sqrt((k * (n - k)) / n + (z * z) / 4)) / (n + z * z);
  return { lo: k === 0 ? 0 : centre - margin, hi: k === n ? 1 : centre + margin };
}

/**
 * The exact binomial interval, for `n` above 0. It never covers less than it promises, and is wider than Wilson's.
 * Source: Clopper and Pearson (1934), The use of confidence or fiducial limits.
 *
 * @example clopperPearson({ k: 5, n: 10 }) // { lo: 0.187, hi: 0.813 }
 */
export function clopperPearson({ k, n }: Count, confidence = CONFIDENCE): Interval {
  const tail = (1 - confidence) / 2;
  return {
    lo: k === 0 ? 0 : betaQuantile(tail, k, n - k + 1),
    hi: k === n ? 1 : betaQuantile(1 - tail, k + 1, n - k),
  };
}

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
