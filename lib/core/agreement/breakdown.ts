import { groupBy } from "../shared/group-by";
import { sumOf } from "../shared/statistics/arithmetic";
import { cohenKappa, type LabelPair, stepsApart } from "./cohen-kappa";
import type { AgreementCoefficient } from "./interval";
import { sheetsOf } from "./pairs";
import { addTo, byName, differs, type Rating, type Scale, votesOf } from "./rating";

export interface AgainstOthers {
  annotator: string;
  /** Items that this annotator and at least one of the others labelled. */
  shared_items: number;
  percent_agreement: number | null;
  cohen_kappa: AgreementCoefficient;
  /** On an ordered scale only. */
  cohen_kappa_quadratic?: AgreementCoefficient;
}

/** How often one party gave the row's label while the other gave the column's. */
export interface Confusion {
  levels: readonly string[];
  counts: number[][];
}

/**
 * Each annotator in `own` against everyone else in `others`: their label is paired with each other label on the
 * same item, and every item counts once. No majority is needed, so it works with an overlap of two.
 */
export function againstOthers(
  own: readonly Rating[],
  others: readonly Rating[],
  scale?: Scale,
): AgainstOthers[] {
  return [...pairsWithOthers(own, others)].map(([annotator, pairs]) => {
    // The pairs of one item weigh 1 together.
    const items = Math.round(sumOf(pairs, ({ weight = 1 }) => weight));
    const missed = sumOf(pairs, ({ a, b, weight = 1 }) => weight * differs(a, b));
    return {
      annotator,
      shared_items: items,
      percent_agreement: items === 0 ? null : Math.max(0, 1 - missed / items),
      cohen_kappa: cohenKappa(pairs),
      ...(scale?.ordered && { cohen_kappa_quadratic: cohenKappa(pairs, stepsApart(scale.levels, 2)) }),
    };
  });
}

/** `times` others gave `b`. One pair stands for them all, or thirty raters would make 870 for each item. */
export interface RepeatedPair extends LabelPair {
  times?: number;
}

/** For each annotator in `own`, in order of name: their labels paired with the others' on the same items. */
export function pairsWithOthers(
  own: readonly Rating[],
  others: readonly Rating[],
): Map<string, RepeatedPair[]> {
  const votes = new Map(
    [...groupBy(others, ({ item }) => item)].map(([item, some]) => [item, votesOf(some)]),
  );
  const sheets = sheetsOf(others);
  const pairsOf = (ratings: readonly Rating[]): RepeatedPair[] => {
    const pairs: RepeatedPair[] = [];
    for (const { item, annotator, label: a, cluster } of ratings) {
      const all = votes.get(item);
      if (!all) continue;
      const among = sheets.get(annotator)?.get(item);
      const rest = all.total - Number(among !== undefined);
      for (const [b, count] of all.counts) {
        const times = count - Number(b === among);
        if (times > 0)
          pairs.push({ a, b, times, weight: times / rest, cluster: cluster ?? all.cluster ?? item });
      }
    }
    return pairs;
  };
  const groups = [...groupBy(own, ({ annotator }) => annotator)].sort(([a], [b]) => byName(a, b));
  return new Map(groups.map(([annotator, ratings]) => [annotator, pairsOf(ratings)]));
}

export function confusionOf(pairs: readonly RepeatedPair[], levels: readonly string[]): Confusion {
  const byRow = groupBy(pairs, ({ a }) => a);
  const counts = levels.map((row) => {
    const inRow = new Map<string, number>();
    for (const { b, times = 1 } of byRow.get(row) ?? []) addTo(inRow, b, times);
    return levels.map((column) => inRow.get(column) ?? 0);
  });
  return { levels, counts };
}
