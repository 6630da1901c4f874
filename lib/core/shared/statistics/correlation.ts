import { sumOf } from "./arithmetic";
import { studentTwoSidedP } from "./distributions";

/** A correlation with its two-sided p-value. Both are null where it is undefined, and `reason` says why. */
export interface Correlation {
  value: number | null;
  p: number | null;
  n: number;
  reason?: string;
}

/** The undefined correlation of two lists that can have none, or null if they can. */
export function undefinedCorrelation(x: readonly number[], y: readonly number[]): Correlation | null {
  if (x.length !== y.length) throw new RangeError("A correlation needs two lists of the same length.");
  const without = (reason: string): Correlation => ({ value: null, p: null, n: x.length, reason });
  if (x.length < 3) return without("A correlation needs at least three points.");
  if (new Set(x).size === 1 || new Set(y).size === 1)
    return without("One of the two quantities never varies.");
  return null;
}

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

/**
 * Spearman's ρ: Pearson's r of the ranks, where ties share their average rank.
 * Source: Spearman (1904), The proof and measurement of association between two things.
 */
export function spearman(x: readonly number[], y: readonly number[]): Correlation {
  return pearson(averageRanks(x), averageRanks(y));
}

function averageRanks(values: readonly number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2 + 1);
}
