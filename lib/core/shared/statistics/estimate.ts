/** `k` out of `n` with its 95% interval. With an empty denominator the numbers are null, and `reason` says why. */
export interface Rate {
  k: number;
  n: number;
  rate: number | null;
  lo: number | null;
  hi: number | null;
  reason?: string;
}

/** A statistic with its 95% interval. Whatever is undefined is null, never 0 or NaN, and `reason` says why. */
export interface Coefficient {
  value: number | null;
  lo: number | null;
  hi: number | null;
  reason?: string;
}

export function undefinedCoefficient(reason: string): Coefficient {
  return { value: null, lo: null, hi: null, reason };
}

/** `k` successes out of `n`. */
export interface Count {
  k: number;
  n: number;
}

export interface Interval {
  lo: number;
  hi: number;
}

export const CONFIDENCE = 0.95;

/** The level below which a p-value is called significant. */
export const ALPHA = 0.05;
