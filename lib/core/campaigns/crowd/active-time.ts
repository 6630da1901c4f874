import { sumOf } from "@/lib/core/shared/statistics/arithmetic";

export const BREAK_MINUTES = 10;

/**
 * The time that someone worked, from the moments at which they consented, answered or skipped, in seconds.
 * A gap that holds a break also holds an item's work, so it counts as long as their other gaps typically are.
 */
export function activeSeconds(moments: readonly number[]): number {
  const ordered = moments.toSorted((a, b) => a - b);
  const gaps = ordered.slice(1).map((moment, index) => moment - (ordered[index] ?? moment));
  const worked = gaps.filter((gap) => gap <= 60 * BREAK_MINUTES).sort((a, b) => a - b);
  const typical = worked[Math.floor(worked.length / 2)] ?? 60 * BREAK_MINUTES;
  return sumOf(worked, (gap) => gap) + typical * (gaps.length - worked.length);
}
