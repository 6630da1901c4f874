import { proportionAt } from "./cohens-h";
import { type Design, EFFECTIVE_SHARE, shiftForPower } from "./power";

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
