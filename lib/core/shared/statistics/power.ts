import { normalCdf, normalCritical } from "./distributions";
import { solveIncreasing } from "./solve";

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
