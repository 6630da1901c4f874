import type { Interval } from "./estimate";

type Limits = { lo?: number | null; hi?: number | null };

export const NO_WIDTH = "These labels vary too little to give an interval.";

/** Narrower than this, an interval is rounding error. */
const LEAST_WIDTH = 1e-6;

/** A large-sample formula gives this when every item has the same influence. It does not mean certainty. */
export function hasNoWidth({ lo, hi }: Limits): boolean {
  return typeof lo === "number" && typeof hi === "number" && hi - lo < LEAST_WIDTH;
}

/** A coefficient's interval as people see it: cut at −1, and null if it has no width. Data files keep the formula's. */
export function shownInterval(value: number | null, { lo, hi }: Limits): Interval | null {
  if (typeof lo !== "number" || typeof hi !== "number" || hasNoWidth({ lo, hi })) return null;
  // With labels missing, Gwet's coefficients can themselves fall below −1.
  return { lo: value !== null && value < -1 ? lo : Math.max(-1, lo), hi };
}
