import { groupBy } from "../shared/group-by";
import { codedKappa } from "./coded-kappa";
import type { LabelPair } from "./cohen-kappa";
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

/** Cohen's κ for every two annotators. */
export function pairwiseKappas(sheets: Sheets, clusters?: Clusters): PairKappa[] {
  const [items, levels, groups] = [numbering<string>(), numbering<string>(), numbering<string | number>()];
  const coded = [...sheets].map(([name, sheet]) => ({
    name,
    rated: Int32Array.from([...sheet.keys()].map(items.of)),
    labels: Int32Array.from([...sheet.values()].map(levels.of)),
  }));
  const clusterOf = [...items.numbers].map(([item, number]) => groups.of(clusters?.get(item) ?? number));
  const kappa = codedKappa(levels.numbers.size, groups.numbers.size);
  const byItem = (): Int32Array => new Int32Array(items.numbers.size);
  const [labelOf, a, b, cluster] = [byItem(), byItem(), byItem(), byItem()];
  return coded.flatMap((first, index) => {
    labelOf.fill(-1);
    for (const [at, item] of first.rated.entries()) labelOf[item] = first.labels[at] as number;
    return coded.slice(index + 1).map(({ name, rated, labels }) => {
      let count = 0;
      for (let at = 0; at < rated.length; at++) {
        const item = rated[at] as number;
        if (labelOf[item] === -1) continue;
        a[count] = labelOf[item] as number;
        b[count] = labels[at] as number;
        cluster[count++] = clusterOf[item] as number;
      }
      return { a: first.name, b: name, shared_items: count, ...kappa({ count, a, b, cluster }) };
    });
  });
}

/** Numbers keys from 0, in the order in which they come. */
function numbering<Key>(): { numbers: ReadonlyMap<Key, number>; of(key: Key): number } {
  const numbers = new Map<Key, number>();
  const of = (key: Key): number => {
    if (!numbers.has(key)) numbers.set(key, numbers.size);
    return numbers.get(key) as number;
  };
  return { numbers, of };
}
