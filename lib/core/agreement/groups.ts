import { groupBy } from "../shared/group-by";
import { effectiveCount, spreadOf } from "../shared/statistics/effective-count";
import type { Rate } from "../shared/statistics/estimate";
import { wilson } from "../shared/statistics/proportion";
import { countsOn } from "./distributions";
import type { AgreementCoefficient } from "./interval";
import { nominalAlpha, ordinalAlpha } from "./krippendorff-alpha";
import { percentAgreement } from "./percent-agreement";
import { type Rating, type Scale, votesOf } from "./rating";

/** The answers within some of the items, or among some of the raters. */
export interface GroupAgreement {
  /** What the groups are divided by, such as "Failure mode". */
  by: string;
  name: string;
  raters: number;
  items: number;
  /** One for each level of the scale. */
  counts: number[];
  raw: AgreementCoefficient;
  /** Ordinal on a scale, and nominal otherwise. */
  alpha: AgreementCoefficient;
}

export function groupAgreement(
  by: string,
  name: string,
  ratings: readonly Rating[],
  scale: Scale,
): GroupAgreement {
  const items = [...groupBy(ratings, ({ item }) => item).values()].map(votesOf);
  return {
    by,
    name,
    raters: new Set(ratings.map(({ annotator }) => annotator)).size,
    items: items.length,
    counts: countsOn(scale, ratings),
    raw: percentAgreement(items),
    alpha: scale.ordered ? ordinalAlpha(items, scale.levels) : nominalAlpha(items),
  };
}

/** The items on which more than half of the raters gave this label. */
export function majorityRate(ratings: readonly Rating[], label: string): Rate {
  const items = [...groupBy(ratings, ({ item }) => item).values()].map(votesOf);
  const clusters = [...groupBy(items, (votes) => votes.cluster ?? votes).values()].map((own) => ({
    k: own.filter(({ counts, total }) => 2 * (counts.get(label) ?? 0) > total).length,
    n: own.length,
  }));
  const spread = spreadOf(clusters);
  const { k, n } = spread;
  if (n === 0) return { k, n, rate: null, lo: null, hi: null, reason: "No item has a label." };
  return { k, n, rate: k / n, ...wilson(effectiveCount(spread)) };
}
