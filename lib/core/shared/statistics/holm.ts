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
