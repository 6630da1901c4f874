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

/**
 * P-values adjusted so that the chance of any false finding among them stays at the chosen level, in the order given.
 * Source: Holm (1979), A simple sequentially rejective multiple test procedure.
 *
 * @example holm([0.01, 0.04, 0.03]) // [0.03, 0.06, 0.06]
 */
export function holm(pValues: readonly number[]): number[] {
  const adjusted = [...pValues];
  const ascending = pValues.map((p, index) => ({ p, index })).sort((a, b) => a.p - b.p);
  let highest = 0;
  for (const [step, { p, index }] of ascending.entries()) {
    highest = Math.max(highest, Math.min(1, p * (pValues.length - step)));
    adjusted[index] = highest;
  }
  return adjusted;
}
