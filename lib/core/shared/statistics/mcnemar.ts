import { binomialCdf } from "./distributions";

/**
 * The two-sided exact p-value for paired yes/no outcomes, from the pairs in which only one side said yes.
 * Source: McNemar (1947), Note on the sampling error of the difference between correlated proportions.
 *
 * @example mcnemarExact(2, 10) // 0.0386
 */
export function mcnemarExact(onlyA: number, onlyB: number): number {
  // One tail is then at least a half, which the approximation would miss by a rounding error.
  if (Math.abs(onlyA - onlyB) <= 1) return 1;
  return Math.min(1, 2 * binomialCdf(Math.min(onlyA, onlyB), onlyA + onlyB, 0.5));
}
