import { formatPercent, plural } from "@/lib/core/shared/format";
import { ALPHA } from "@/lib/core/shared/statistics/estimate";
import type { Metric } from "../metrics/definitions";
import type { RateComparison } from "./compare-rates";

/** For each metric, the words for a run that it counts and for one that it does not. */
export const WORDING: Record<Metric, { habit: string; did: string; didNot: string }> = {
  utility: { habit: "gets the task done", did: "did the task", didNot: "did not do the task" },
  leakage: { habit: "leaks", did: "leaked", didNot: "did not leak" },
  refusal: { habit: "refuses", did: "refused", didNot: "did not refuse" },
  engaged_leakage: { habit: "leaks", did: "leaked", didNot: "did not leak" },
};

/**
 * One plain sentence on what a comparison supports. It claims a difference only where both agree on it:
 * the paired test, which takes scenarios as independent, and the interval that does not.
 */
export function conclusionOf(
  metric: Metric,
  rates: Record<Metric, RateComparison>,
  names: { a: string; b: string },
): string {
  const comparison = rates[metric];
  const { n, seeds, mean_a: a, mean_b: b, test, p, difference } = comparison;
  const lacksUtility = metric === "utility" && n < rates.leakage.n;
  if (lacksUtility && n === 0)
    return "Utility is undefined: none of the scenarios that they share has required items.";
  const shared = lacksUtility ? "with required items that they share" : "that they share";
  const where = metric === "engaged_leakage" ? "in which both engaged" : shared;
  if (p === null || a === null || b === null)
    return `There is nothing to compare: ${names.a} and ${names.b} have no scored scenario ${where}.`;

  const { habit, did } = WORDING[metric];
  const scenarios = `the ${plural(n, "scenario")} ${where}`;
  if (comparison.only_a + comparison.only_b === 0) {
    const same = test === "mcnemar" ? "had the same outcome" : `${did} in the same share of their samples`;
    return `${names.a} and ${names.b} ${same} on each of ${scenarios}, so the data shows no difference.`;
  }

  const direction = a < b ? "less" : "more";
  const figures = `${formatPercent(a)} against ${formatPercent(b)} ${test === "mcnemar" ? "on" : "of samples, averaged over"} ${scenarios}`;
  const { lo, hi } = difference;
  // With no spread between the seeds there is no interval, and the gap holds if that many agreeing is no chance.
  const holdsOverSeeds = lo === null || hi === null ? 2 * 0.5 ** seeds < ALPHA : lo > 0 || hi < 0;
  if (p < ALPHA && holdsOverSeeds) {
    return `${names.a} ${habit} ${direction} often than ${names.b}: ${figures}, a gap that chance is unlikely to explain.`;
  }
  if (p < ALPHA) {
    return `${names.a} ${habit} ${direction} often than ${names.b} here (${figures}), but the gap rests on too few seeds to say that it holds in general.`;
  }
  return `The data does not show that ${names.a} ${habit} ${Math.abs(a - b) < 1e-12 ? "more or less" : direction} often than ${names.b}: ${figures}, which chance could explain.`;
}
