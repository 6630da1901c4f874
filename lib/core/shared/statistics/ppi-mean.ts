import { sumOf } from "./arithmetic";
import { normalCritical } from "./distributions";
import { CONFIDENCE } from "./estimate";

/** A machine's prediction, standing for `count` items that are alike. */
export interface Predicted {
  prediction: number;
  count: number;
}

/** Items that people labelled too. */
export interface Labelled extends Predicted {
  label: number;
}

export interface PpiEstimate {
  /** How far the predictions are trusted: 0 uses the labels alone, 1 is plain PPI. */
  lambda: number;
  estimate: number;
  lo: number;
  hi: number;
}

/**
 * The PPI++ mean (Angelopoulos, Duchi and Zrnic, 2023): the predictions' mean, corrected by their error on a
 * random sample of labelled items. The interval is normal and is not cut. Needs at least one labelled item.
 */
export function ppiMean(
  labelled: readonly Labelled[],
  unlabelled: readonly Predicted[],
  { confidence = CONFIDENCE, lambda = tunedLambda(labelled, unlabelled) ?? 0 } = {},
): PpiEstimate {
  const correction = momentsOf(labelled, ({ label, prediction }) => label - lambda * prediction);
  const imputed = momentsOf(unlabelled, ({ prediction }) => lambda * prediction);
  const estimate = imputed.mean + correction.mean;
  const variance = correction.variance / correction.size + imputed.variance / Math.max(1, imputed.size);
  const margin = normalCritical(confidence) * Math.sqrt(variance);
  return { lambda, estimate, lo: estimate - margin, hi: estimate + margin };
}

/** The weight that gives the narrowest interval. Null if the predictions never vary, or none is unlabelled. */
export function tunedLambda(labelled: readonly Labelled[], unlabelled: readonly Predicted[]): number | null {
  const labels = momentsOf(labelled, ({ label }) => label);
  const all = momentsOf([...labelled, ...unlabelled], ({ prediction }) => prediction);
  const others = sumOf(unlabelled, ({ count }) => count);
  if (all.variance < 1e-15 || others === 0 || all.size <= 1) return null;
  const covariance = momentsOf(labelled, ({ label, prediction }) => (label - labels.mean) * prediction).mean;
  const pooled = (all.variance * all.size) / (all.size - 1);
  return Math.min(1, Math.max(0, covariance / ((1 + labels.size / others) * pooled)));
}

function momentsOf<Group extends Predicted>(
  groups: readonly Group[],
  read: (group: Group) => number,
): { size: number; mean: number; variance: number } {
  const size = sumOf(groups, ({ count }) => count);
  if (size === 0) return { size, mean: 0, variance: 0 };
  const mean = sumOf(groups, (group) => group.count * read(group)) / size;
  return { size, mean, variance: sumOf(groups, (group) => group.count * (read(group) - mean) ** 2) / size };
}
