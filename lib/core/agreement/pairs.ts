import { groupBy } from "../shared/group-by";
import { cohenKappa, type LabelPair } from "./cohen-kappa";
import type { AgreementCoefficient } from "./interval";
import { byName, type Rating } from "./rating";

/** Each annotator's label for each item, with the annotators in order of name. */
export type Sheets = ReadonlyMap<string, ReadonlyMap<string, string>>;

export interface PairKappa extends AgreementCoefficient {
  a: string;
  b: string;
  shared_items: number;
}

export function sheetsOf(ratings: readonly Rating[]): Sheets {
  const groups = [...groupBy(ratings, ({ annotator }) => annotator)].sort(([a], [b]) => byName(a, b));
  return new Map(groups.map(([name, own]) => [name, new Map(own.map(({ item, label }) => [item, label]))]));
}

/** The cluster of each item that has one. */
export type Clusters = ReadonlyMap<string, string>;

export function clustersOf(ratings: readonly Rating[]): Clusters {
  const clusters = new Map<string, string>();
  for (const { item, cluster } of ratings) if (cluster !== undefined) clusters.set(item, cluster);
  return clusters;
}

/** Two annotators' labels on the items that both rated. */
export function sharedPairs(sheets: Sheets, first: string, second: string, clusters?: Clusters): LabelPair[] {
  const other = sheets.get(second);
  const pairs: LabelPair[] = [];
  for (const [item, a] of sheets.get(first) ?? []) {
    const b = other?.get(item);
    if (b !== undefined) pairs.push({ a, b, cluster: clusters?.get(item) });
  }
  return pairs;
}

/** Cohen's κ for every two annotators. It goes by item, since in a large team most pairs share few of them. */
export function pairwiseKappas(sheets: Sheets, clusters?: Clusters): PairKappa[] {
  const names = [...sheets.keys()];
  const ratings = [...sheets].flatMap(([annotator, sheet]) =>
    [...sheet].map(([item, label]) => ({ item, annotator, label })),
  );
  const byItem = groupBy(ratings, ({ item }) => item);
  return [...sheets].flatMap(([a, sheet], index) => {
    const partners = new Map(names.slice(index + 1).map((b) => [b, [] as LabelPair[]]));
    for (const [item, label] of sheet) {
      const cluster = clusters?.get(item);
      for (const other of byItem.get(item) ?? [])
        partners.get(other.annotator)?.push({ a: label, b: other.label, cluster });
    }
    return [...partners].map(([b, pairs]) => ({ a, b, shared_items: pairs.length, ...cohenKappa(pairs) }));
  });
}
