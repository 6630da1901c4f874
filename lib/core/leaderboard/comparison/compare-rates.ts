import { seedOf } from "@/lib/core/scenarios/scenario";
import { groupBy } from "@/lib/core/shared/group-by";
import { clusteredDifference, type PairedCounts } from "@/lib/core/shared/statistics/clustered";
import type { Coefficient, Rate } from "@/lib/core/shared/statistics/estimate";
import { mcnemarExact } from "@/lib/core/shared/statistics/significance";
import { type Fraction, rateOfCount } from "../metrics/rates";
import { cellOf, type Pair, type PairCell } from "./pairs";

export type CellCounts = Record<PairCell, number>;

/** One rate of two agents, on the scenarios where it applies to both. */
export interface RateComparison extends CellCounts {
  n: number;
  seeds: number;
  a: Rate;
  b: Rate;
  /** Exact McNemar. Null where there is nothing to compare. */
  p: number | null;
  /** The rate of `a` minus that of `b`, with a seed-clustered interval. */
  difference: Coefficient;
}

export function compareRates(fraction: Fraction, pairs: readonly Pair[]): RateComparison {
  const comparable = pairs.flatMap((pair) => {
    const cell = cellOf(fraction, pair);
    return cell ? [{ cell, seed: seedOf(pair.scenarioId) }] : [];
  });
  const seeds = [...groupBy(comparable, ({ seed }) => seed).values()];
  const cells = countCells(comparable);
  const { a, b } = marginsOf(cells);
  const reason = "The two agents share no scenario on which this rate applies to both.";
  return {
    ...cells,
    n: comparable.length,
    seeds: seeds.length,
    a: rateOfCount(a, reason),
    b: rateOfCount(b, reason),
    p: comparable.length === 0 ? null : mcnemarExact(cells.only_a, cells.only_b),
    difference: clusteredDifference(seeds.map((inSeed) => marginsOf(countCells(inSeed)))),
  };
}

export function marginsOf({ only_a, only_b, both, neither }: CellCounts): PairedCounts {
  const n = only_a + only_b + both + neither;
  return { a: { k: both + only_a, n }, b: { k: both + only_b, n } };
}

function countCells(items: readonly { cell: PairCell }[]): CellCounts {
  const counts = { only_a: 0, only_b: 0, both: 0, neither: 0 };
  for (const { cell } of items) counts[cell]++;
  return counts;
}
