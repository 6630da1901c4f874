import { solveIncreasing } from "./arithmetic";
import { normalCdf, normalCritical } from "./distributions";

/**
 * The distance between two proportions on the arcsine scale, where equal distances are equally easy to detect.
 * Source: Cohen (1988), Statistical Power Analysis for the Behavioral Sciences, chapter 6.
 *
 * @example cohensH(0.6, 0.5) // 0.201
 */
export function cohensH(p1: number, p2: number): number {
  return 2 * Math.asin(Math.sqrt(p1)) - 2 * Math.asin(Math.sqrt(p2));
}

/** The proportion that lies `h` from `baseline`, or null where that is outside [0, 1]. */
export function proportionAt(baseline: number, h: number): number | null {
  const angle = Math.asin(Math.sqrt(baseline)) + h / 2;
  return angle < 0 || angle > Math.PI / 2 ? null : Math.sin(angle) ** 2;
}

/** `two_sample`: two independent groups of `n` each. `one_sample`: `n` outcomes against a fixed value. */
export const DESIGNS = ["two_sample", "one_sample"] as const;
export type Design = (typeof DESIGNS)[number];

/** The share of `n` that counts: a difference between two groups has twice the variance of one. */
export const EFFECTIVE_SHARE: Record<Design, number> = { two_sample: 0.5, one_sample: 1 };

/**
 * The chance that a two-sided normal test on Cohen's h finds a true difference of `h`, counting both tails.
 * Source: Cohen (1988), Statistical Power Analysis for the Behavioral Sciences, chapter 6.
 *
 * @example power({ design: "two_sample", h: 0.2, n: 100, alpha: 0.05 }) // 0.293
 */
export function power({
  design,
  h,
  n,
  alpha,
}: {
  design: Design;
  h: number;
  n: number;
  alpha: number;
}): number {
  return powerAtShift(h * Math.sqrt(n * EFFECTIVE_SHARE[design]), alpha);
}

/** How many standard errors a true difference must span for the test to reach this power. */
export function shiftForPower(target: number, alpha: number): number {
  return solveIncreasing((shift) => powerAtShift(shift, alpha), target, 0, 40);
}

function powerAtShift(shift: number, alpha: number): number {
  const critical = normalCritical(1 - alpha);
  return normalCdf(shift - critical) + normalCdf(-shift - critical);
}

/**
 * The `n`, per group and not yet rounded up, at which a true difference of `h` is found with the given power.
 * Null where there is no difference to find.
 * Source: Cohen (1988), Statistical Power Analysis for the Behavioral Sciences, section 6.4.
 *
 * @example sampleSize({ design: "two_sample", h: 0.2, alpha: 0.05, power: 0.8 }) // 392.4
 */
export function sampleSize(test: { design: Design; h: number; alpha: number; power: number }): number | null {
  if (test.h === 0) return null;
  return (shiftForPower(test.power, test.alpha) / test.h) ** 2 / EFFECTIVE_SHARE[test.design];
}

export interface DetectableEffect {
  h: number;
  /** The proportions that lie `h` above and below the baseline; null outside [0, 1]. */
  above: number | null;
  below: number | null;
}

/**
 * The smallest true difference that `n` outcomes find with the given power.
 * Source: Cohen (1988), Statistical Power Analysis for the Behavioral Sciences, chapter 6.
 *
 * @example detectableEffect({ design: "one_sample", baseline: 0.5, n: 117, alpha: 0.05, power: 0.8 }).h // 0.259
 */
export function detectableEffect(test: {
  design: Design;
  baseline: number;
  n: number;
  alpha: number;
  power: number;
}): DetectableEffect {
  const h = shiftForPower(test.power, test.alpha) / Math.sqrt(test.n * EFFECTIVE_SHARE[test.design]);
  return { h, above: proportionAt(test.baseline, h), below: proportionAt(test.baseline, -h) };
}
