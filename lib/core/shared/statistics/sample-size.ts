import { type Design, EFFECTIVE_SHARE, shiftForPower } from "./power";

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
