import type { Correlation } from "./correlation";
import { pearson } from "./pearson";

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
