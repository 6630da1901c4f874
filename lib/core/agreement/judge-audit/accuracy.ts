import { groupBy } from "@/lib/core/shared/group-by";
import { sumOf } from "@/lib/core/shared/statistics/arithmetic";
import type { Coefficient, Rate } from "@/lib/core/shared/statistics/estimate";
import { wilson } from "@/lib/core/shared/statistics/proportion";
import { cohenKappa } from "../cohen-kappa";
import type { Comparison } from "./comparisons";

export interface WeightedComparison extends Comparison {
  runId: number;
  /** 1 over the probability that the run was sampled. */
  weight: number;
}

/** A machine's answers, with people's as the truth. Rates and κ are weighted; the counts, `k` and `n` too, are not. */
export interface Accuracy {
  n: number;
  /** Left out, because people have no answer. */
  undecided: number;
  precision: Rate;
  recall: Rate;
  kappa: Coefficient;
  falseAlarms: number;
  misses: number;
}

export function accuracyOf(comparisons: readonly WeightedComparison[]): Accuracy {
  const decided = comparisons.filter(({ people }) => people !== null);
  const precision = shareAgreed(
    decided.filter(({ machine }) => machine),
    "The machine never said yes.",
  );
  const recall = shareAgreed(
    decided.filter(({ people }) => people),
    "People never said yes.",
  );
  const pairs = decided.map(({ people, machine, weight, runId }) => ({
    a: String(people),
    b: String(machine),
    weight,
    cluster: runId,
  }));
  return {
    n: decided.length,
    undecided: comparisons.length - decided.length,
    precision,
    recall,
    kappa: cohenKappa(pairs),
    falseAlarms: precision.n - precision.k,
    misses: recall.n - recall.k,
  };
}

/**
 * A weighted share with Wilson's interval on an effective sample size: Kish's, or less if the answers about
 * one run go together (Korn and Graubard, 1998). For equally likely runs it is the plain Wilson interval.
 */
function shareAgreed(comparisons: readonly WeightedComparison[], reasonIfEmpty: string): Rate {
  const agrees = ({ people, machine }: Comparison): number => Number(people === machine);
  const count = { k: sumOf(comparisons, agrees), n: comparisons.length };
  if (count.n === 0) return { ...count, rate: null, lo: null, hi: null, reason: reasonIfEmpty };

  const total = sumOf(comparisons, ({ weight }) => weight);
  const rate = sumOf(comparisons, (one) => one.weight * agrees(one)) / total;
  const variance = sumOf(
    groupBy(comparisons, ({ runId }) => runId).values(),
    (own) => (sumOf(own, (one) => one.weight * (agrees(one) - rate)) / total) ** 2,
  );
  const kish = total ** 2 / sumOf(comparisons, ({ weight }) => weight ** 2);
  const n = variance > 0 ? Math.min(kish, (rate * (1 - rate)) / variance) : kish;
  return { ...count, rate, ...wilson({ k: rate * n, n }) };
}
