import { sumOf } from "./arithmetic";
import { type Correlation, undefinedCorrelation } from "./correlation";
import { normalCdf } from "./distributions";

export interface KendallCorrelation extends Correlation {
  /** From all orderings, where there are no ties and at most 50 points. `p` is the normal approximation. */
  exactP: number | null;
}

const MOST_POINTS_FOR_EXACT = 50;

/**
 * Kendall's τ-b, with the tie-corrected normal approximation for its p-value.
 * Source: Kendall (1970), Rank Correlation Methods, chapters 3 and 4.
 *
 * @example kendall([1, 2, 3], [1, 3, 2]) // { value: 0.333, p: 0.602, exactP: 1, n: 3 }
 */
export function kendall(x: readonly number[], y: readonly number[]): KendallCorrelation {
  const undefinedResult = undefinedCorrelation(x, y);
  if (undefinedResult) return { ...undefinedResult, exactP: null };

  const n = x.length;
  const pairs = (n * (n - 1)) / 2;
  const score = concordantMinusDiscordant(x, y);
  const [tiesX, tiesY] = [tieTerms(x), tieTerms(y)];
  const variance =
    (n * (n - 1) * (2 * n + 5) - tiesX.spread - tiesY.spread) / 18 +
    (tiesX.pairs * tiesY.pairs) / pairs +
    (tiesX.triples * tiesY.triples) / (9 * n * (n - 1) * (n - 2));
  const hasExact = tiesX.pairs + tiesY.pairs === 0 && n <= MOST_POINTS_FOR_EXACT;
  return {
    value: score / Math.sqrt((pairs - tiesX.pairs) * (pairs - tiesY.pairs)),
    p: 2 * normalCdf(-Math.abs(score) / Math.sqrt(variance)),
    exactP: hasExact ? Math.min(1, 2 * chanceOfInversions(n, (pairs - Math.abs(score)) / 2)) : null,
    n,
  };
}

function concordantMinusDiscordant(x: readonly number[], y: readonly number[]): number {
  const order = (values: readonly number[], i: number, j: number): number =>
    Math.sign((values[i] ?? 0) - (values[j] ?? 0));
  let score = 0;
  for (let i = 0; i < x.length; i++) {
    for (let j = 0; j < i; j++) score += order(x, i, j) * order(y, i, j);
  }
  return score;
}

function tieTerms(values: readonly number[]): { pairs: number; triples: number; spread: number } {
  const sizes = new Map<number, number>();
  for (const value of values) sizes.set(value, (sizes.get(value) ?? 0) + 1);
  return {
    pairs: sumOf(sizes.values(), (t) => (t * (t - 1)) / 2),
    triples: sumOf(sizes.values(), (t) => t * (t - 1) * (t - 2)),
    spread: sumOf(sizes.values(), (t) => t * (t - 1) * (2 * t + 5)),
  };
}

/** The chance that a random order of `n` things has at most `most` inversions. The i-th thing adds 0 to i - 1. */
function chanceOfInversions(n: number, most: number): number {
  let chances = Array.from({ length: most + 1 }, (_, inversions): number => (inversions === 0 ? 1 : 0));
  for (let size = 2; size <= n; size++) {
    chances = chances.map(
      (_, inversions, before) =>
        sumOf(before.slice(Math.max(0, inversions - size + 1), inversions + 1), Number) / size,
    );
  }
  return sumOf(chances, Number);
}
