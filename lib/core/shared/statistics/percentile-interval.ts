import { CONFIDENCE, type Interval } from "./estimate";

/**
 * The central share of a bootstrap's replicates, or null without any. Both ends are replicates themselves.
 * Source: Efron and Tibshirani (1993), An Introduction to the Bootstrap, chapter 13.
 */
export function percentileInterval(replicates: ArrayLike<number>, confidence = CONFIDENCE): Interval | null {
  const sorted = Float64Array.from(replicates).sort();
  const cut = Math.floor((sorted.length * (1 - confidence)) / 2);
  const [lo, hi] = [sorted[cut], sorted[sorted.length - 1 - cut]];
  return lo === undefined || hi === undefined ? null : { lo, hi };
}
