/** One annotator's answer to one question about one item. */
export interface Rating {
  item: string;
  annotator: string;
  label: string;
  /** The intervals allow for the items of one cluster being alike. Without it, each item stands alone. */
  cluster?: string;
}

/** Every label that could have been given, used or not. */
export interface Scale {
  levels: readonly string[];
  /** The levels run from low to high, so a near miss counts as partial agreement. */
  ordered: boolean;
}

/** How many annotators gave each label to one item. */
export interface Votes {
  counts: ReadonlyMap<string, number>;
  total: number;
  cluster?: string | undefined;
}

/** How far apart two labels are: 0 for the same label. */
export type Distance = (a: string, b: string) => number;

export const differs: Distance = (a, b) => (a === b ? 0 : 1);

export const NO_PAIRS = "No item has two ratings.";
export const ONE_LABEL = "Only one label is in use, so the formula is 0/0.";

export function votesOf(ratings: readonly Pick<Rating, "label" | "cluster">[]): Votes {
  const counts = new Map<string, number>();
  for (const { label } of ratings) addTo(counts, label, 1);
  return { counts, total: ratings.length, cluster: ratings[0]?.cluster };
}

/** The mean distance between two different annotators' labels on an item with at least two. */
export function disagreementWithin({ counts, total }: Votes, distance: Distance = differs): number {
  let sum = 0;
  for (const [a, inA] of counts) {
    if (distance === differs) sum += inA * (total - inA);
    else for (const [b, inB] of counts) sum += inA * inB * distance(a, b);
  }
  return sum / (total * (total - 1));
}

export function addTo<Key>(totals: Map<Key, number>, key: Key, amount: number): void {
  totals.set(key, (totals.get(key) ?? 0) + amount);
}

const collator = new Intl.Collator("en", { numeric: true });

/** Orders names as people do: a2 before a10, and -3 before -1. */
export function byName(a: string, b: string): number {
  return Number(a) - Number(b) || collator.compare(a, b) || (a < b ? -1 : Number(a > b));
}
