import { groupBy } from "@/lib/core/shared/group-by";
import { sumOf } from "@/lib/core/shared/statistics/arithmetic";
import { normalCritical, studentCritical } from "@/lib/core/shared/statistics/distributions";
import { effectiveCount, spreadOf } from "@/lib/core/shared/statistics/effective-count";
import { CONFIDENCE, type Count } from "@/lib/core/shared/statistics/estimate";
import type { SampledRun } from "./corrected-rate";

/** What a corrected rate loses by its runs being samples of the same scenarios. */
export interface Alikeness {
  /** Design effects: so many runs tell as much as one independent run. */
  labelled: number;
  unlabelled: number;
  /** Between the labels' correction and the other runs' mean, at a weight λ of the machine. Never below 0. */
  covariance(lambda: number): number;
  /** The factor on the interval's width. */
  widening: number;
}

const INDEPENDENT: Alikeness = { labelled: 1, unlabelled: 1, covariance: () => 0, widening: 1 };

/** Student's t over the normal z: the price of estimating from few scenarios how alike their samples are. */
export function wideningFor(scenarios: number): number {
  return studentCritical(CONFIDENCE, Math.max(1, scenarios - 1)) / normalCritical(CONFIDENCE);
}

/**
 * Sums each run's share of the estimate's error within its scenario.
 * Source: Cochran (1977), Sampling Techniques, chapter 9.
 */
export function alikenessOf(
  sample: readonly SampledRun[],
  scenarios: ReadonlyMap<string, Count> | undefined,
  lambda: number,
): Alikeness {
  if (!scenarios || [...scenarios.values()].every(({ n }) => n <= 1)) return INDEPENDENT;
  const labelled = groupBy(sample, ({ scenarioId }) => scenarioId);
  const others = [...scenarios].map(([id, { k, n }]) => {
    const own = labelled.get(id) ?? [];
    return { own, k: k - sumOf(own, ({ machine }) => Number(machine)), n: n - own.length };
  });
  const rest = spreadOf(others);

  const total = sumOf(sample, ({ weight }) => weight);
  const sharesAt = (trust: number): ((run: SampledRun) => number) => {
    const errorOf = ({ people, machine }: SampledRun): number => people - trust * Number(machine);
    const mean = sumOf(sample, (run) => run.weight * errorOf(run)) / total;
    return (run) => (run.weight * (errorOf(run) - mean)) / total;
  };
  const shareOf = sharesAt(lambda);
  const between = sumOf(labelled.values(), (own) => sumOf(own, shareOf) ** 2);
  const apart = sumOf(sample, (run) => shareOf(run) ** 2);
  const copies = sumOf(labelled.values(), (own) => own.length ** 2) / sample.length;
  // Few machine errors say little of how alike they are, so the estimate starts from one that all samples share.
  const caution = copies / sample.length ** 2;

  return {
    labelled: Math.max(1, Math.min(copies, (between + caution * copies) / (apart + caution))),
    unlabelled: rest.n === 0 ? 1 : rest.n / effectiveCount(rest).n,
    covariance(trust) {
      if (rest.n === 0) return 0;
      const share = sharesAt(trust);
      const products = sumOf(others, ({ own, k, n }) => sumOf(own, share) * (k - (n * rest.k) / rest.n));
      return Math.max(0, (trust * products) / rest.n);
    },
    widening: wideningFor(scenarios.size),
  };
}
