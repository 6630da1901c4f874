import { type Correlation, undefinedCorrelation } from "./correlation";
import { studentTwoSidedP } from "./distributions";
import { sumOf } from "./sum";

/**
 * Pearson's r, tested with Student's t on n - 2 degrees of freedom.
 * Source: Pearson (1895), Note on regression and inheritance in the case of two parents.
 *
 * @example pearson([1, 2, 3], [1, 3, 2]) // { value: 0.5, p: 0.667, n: 3 }
 */
export function pearson(x: readonly number[], y: readonly number[]): Correlation {
  const undefinedResult = undefinedCorrelation(x, y);
  if (undefinedResult) return undefinedResult;

  const [dx, dy] = [centred(x), centred(y)];
  const value = Math.max(-1, Math.min(1, dot(dx, dy) / Math.sqrt(dot(dx, dx) * dot(dy, dy))));
  const degrees = x.length - 2;
  return {
    value,
    p: studentTwoSidedP(value * Math.sqrt(degrees / (1 - value * value)), degrees),
    n: x.length,
  };
}

function centred(values: readonly number[]): number[] {
  const mean = sumOf(values, (value) => value) / values.length;
  return values.map((value) => value - mean);
}

function dot(a: number[], b: number[]): number {
  return sumOf(a.entries(), ([index, value]) => value * (b[index] ?? 0));
}
