import { groupBy } from "@/lib/core/shared/group-by";
import { sumOf } from "@/lib/core/shared/statistics/arithmetic";
import { isSampled, spreadOf } from "@/lib/core/shared/statistics/effective-count";
import type { Coefficient, Rate } from "@/lib/core/shared/statistics/estimate";
import { wilson } from "@/lib/core/shared/statistics/proportion";
import { cohenKappa } from "../cohen-kappa";
import { wideningFor } from "./alikeness";
import type { Comparison } from "./comparisons";

export interface WeightedComparison extends Comparison {
  runId: number;
  agentId: number;
  scenarioId: string;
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

/** An agent's samples of one scenario are alike, and so are a machine's errors on them. */
function samplesKey({ agentId, scenarioId }: WeightedComparison): string {
  return `${agentId} ${scenarioId}`;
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
  const pairs = decided.map((one) => ({
    a: String(one.people),
    b: String(one.machine),
    weight: one.weight,
    cluster: samplesKey(one),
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
 * one run, or one scenario's samples, go together (Korn and Graubard, 1998). For equally likely runs of different
 * scenarios it is the plain Wilson interval.
 */
function shareAgreed(comparisons: readonly WeightedComparison[], reasonIfEmpty: string): Rate {
  const agrees = ({ people, machine }: Comparison): number => Number(people === machine);
  const count = { k: sumOf(comparisons, agrees), n: comparisons.length };
  if (count.n === 0) return { ...count, rate: null, lo: null, hi: null, reason: reasonIfEmpty };

  const total = sumOf(comparisons, ({ weight }) => weight);
  const rate = sumOf(comparisons, (one) => one.weight * agrees(one)) / total;
  const clusters = [...groupBy(comparisons, samplesKey).values()];
  const variance = sumOf(
    clusters,
    (own) => (sumOf(own, (one) => one.weight * (agrees(one) - rate)) / total) ** 2,
  );
  const kish = total ** 2 / sumOf(comparisons, ({ weight }) => weight ** 2);
  const runs = clusters.map((own) => ({ k: 0, n: new Set(own.map(({ runId }) => runId)).size }));
  const spread = spreadOf(runs);
  if (!isSampled(spread)) {
    const n = variance > 0 ? Math.min(kish, (rate * (1 - rate)) / variance) : kish;
    return { ...count, rate, ...wilson({ k: rate * n, n }) };
  }
  // Few disagreements say little of how alike they are, so the estimate starts from one that all samples share.
  const copies = spread.nn / spread.n;
  const effect = (variance * kish ** 2 + copies ** 2) / (kish * rate * (1 - rate) + copies);
  const n = kish / Math.max(1, effect) / wideningFor(clusters.length) ** 2;
  return { ...count, rate, ...wilson({ k: rate * n, n }) };
}
