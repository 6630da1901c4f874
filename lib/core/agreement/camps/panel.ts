import { groupBy } from "@/lib/core/shared/group-by";
import { scenarioInName } from "../clusters";
import { addTo, byName, type Rating, type Scale } from "../rating";

/** An item's ratings, as positions in the panel's lists. */
export interface Ballot {
  raters: number[];
  labels: number[];
}

/** One question's ratings as numbers, for work that goes over them many times. */
export interface Panel {
  raters: string[];
  levels: readonly string[];
  ordered: boolean;
  /** For each scenario, its items with two or more ratings. */
  scenarios: Ballot[][];
}

/** With fewer items in common with others, a rater's place would be mostly chance. */
export const FEWEST_ITEMS = 5;

/** Raters are in order of what they answered, so that no result depends on their names or on the rows' order. */
export function panelOf(ratings: readonly Rating[], scale?: Scale): Panel {
  const paired = (some: readonly Rating[]): Rating[][] =>
    [...groupBy(some, ({ item }) => item).values()].filter((own) => own.length >= 2);
  const shared = new Map<string, number>();
  for (const own of paired(ratings)) for (const { annotator } of own) addTo(shared, annotator, 1);
  const items = paired(ratings.filter(({ annotator }) => (shared.get(annotator) ?? 0) >= FEWEST_ITEMS)).sort(
    ([a], [b]) => ((a as Rating).item < (b as Rating).item ? -1 : 1),
  );

  const levels = scale?.levels ?? [...new Set(ratings.map(({ label }) => label))].sort(byName);
  const levelAt = positionsOf(levels);
  const sheets = new Map<string, string>();
  for (const [index, own] of items.entries()) {
    for (const { annotator, label } of own)
      sheets.set(annotator, `${sheets.get(annotator) ?? ""}${index}:${levelAt(label)} `);
  }
  const raters = [...sheets].sort(([, a], [, b]) => (a < b ? -1 : Number(a > b))).map(([name]) => name);
  const raterAt = positionsOf(raters);
  const ballotOf = (own: Rating[]): Ballot => {
    own.sort((a, b) => raterAt(a.annotator) - raterAt(b.annotator));
    return {
      raters: own.map(({ annotator }) => raterAt(annotator)),
      labels: own.map(({ label }) => levelAt(label)),
    };
  };
  const byScenario = groupBy(items, ([first]) => first?.cluster ?? scenarioInName(first?.item ?? ""));
  return {
    raters,
    levels,
    ordered: scale?.ordered ?? false,
    scenarios: [...byScenario.values()].map((own) => own.map(ballotOf)),
  };
}

function positionsOf(names: readonly string[]): (name: string) => number {
  const positions = new Map(names.map((name, index) => [name, index]));
  return (name) => positions.get(name) ?? 0;
}

/** Pairs of labels on one item, between each two of `size` groups of raters: at `first * size + second`. */
export class PairCounts {
  private readonly pairs: Float64Array;
  private readonly agreeing: Float64Array;
  private readonly inGroup: Float64Array;
  private readonly withLabel: Float64Array;

  constructor(
    private readonly size: number,
    levels: number,
  ) {
    this.pairs = new Float64Array(size * size);
    this.agreeing = new Float64Array(size * size);
    this.inGroup = new Float64Array(size);
    this.withLabel = new Float64Array(size * levels);
  }

  /** Pairs each rating with those before it. */
  add({ raters, labels }: Ballot, groupOf: readonly number[]): void {
    const { size, pairs, agreeing, inGroup, withLabel } = this;
    for (let at = 0; at < raters.length; at++) {
      const group = groupOf[raters[at] as number] as number;
      const row = (labels[at] as number) * size;
      for (let other = 0; other < size; other++) {
        (pairs[group * size + other] as number) += inGroup[other] as number;
        (agreeing[group * size + other] as number) += withLabel[row + other] as number;
      }
      (inGroup[group] as number)++;
      (withLabel[row + group] as number)++;
    }
    for (let at = 0; at < raters.length; at++) {
      const group = groupOf[raters[at] as number] as number;
      inGroup[group] = 0;
      withLabel[(labels[at] as number) * size + group] = 0;
    }
  }

  /** `k` of the `n` pairs between two groups, or within one, agree. */
  between(a: number, b: number): { k: number; n: number } {
    const both = (counts: Float64Array): number =>
      (counts[a * this.size + b] as number) + (a === b ? 0 : (counts[b * this.size + a] as number));
    return { k: both(this.agreeing), n: both(this.pairs) };
  }
}
