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
