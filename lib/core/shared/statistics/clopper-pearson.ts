import { betaQuantile } from "./distributions";
import { CONFIDENCE, type Count, type Interval } from "./estimate";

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
