import { sumOf } from "@/lib/core/shared/statistics/arithmetic";
import { seededRandom } from "@/lib/core/shared/statistics/random";
import type { Ballot, Panel } from "./panel";

const MOST_ROUNDS = 60;

/** How far each rater of an item is from the item's mean: on the scale, or else in choosing one label. */
interface Departure {
  raters: number[];
  sizes: number[];
}

function departuresOf({ raters, labels }: Ballot, ordered: boolean): Departure[] {
  const given = [...new Set(labels)];
  if (given.length < 2) return [];
  // Of two labels, each says the opposite of the other, so one stands for both.
  const [chosen, unit] = given.length === 2 ? [given.slice(1), Math.SQRT2] : [given, 1];
  const columns = ordered ? [labels] : chosen.map((label) => labels.map((own) => (own === label ? unit : 0)));
  return columns.map((values) => {
    const mean = sumOf(values, Number) / values.length;
    return { raters, sizes: values.map((value) => value - mean) };
  });
}

/**
 * Each rater's place on the line along which raters differ most: the first principal component of their departures
 * from each item's mean, by power iteration. Dividing by a rater's own sum of squares keeps one erratic or very busy
 * rater from being that line.
 */
export function placesOnAxis({ raters, ordered }: Panel, ballots: readonly Ballot[]): number[] {
  const departures = ballots.flatMap((ballot) => departuresOf(ballot, ordered));
  /** For each rater, the sum over their departures of size^sizePower × loading^(2 − sizePower). */
  const totals = (weights: Float64Array, sizePower: 0 | 1 | 2): Float64Array => {
    const sums = new Float64Array(raters.length);
    for (const { raters, sizes } of departures) {
      let loading = 0;
      for (let at = 0; at < raters.length; at++)
        loading += (sizes[at] as number) * (weights[raters[at] as number] as number);
      for (let at = 0; at < raters.length; at++) {
        const size = sizes[at] as number;
        (sums[raters[at] as number] as number) +=
          (sizePower > 0 ? size : loading) * (sizePower > 1 ? size : loading);
      }
    }
    return sums;
  };
  const divided = (sums: Float64Array, by: Float64Array): Float64Array =>
    sums.map((sum, rater) => (by[rater] ? sum / by[rater] : 0));

  const random = seededRandom("axis");
  let weights: Float64Array = Float64Array.from(raters, () => random() - 0.5);
  const squares = totals(weights, 2);
  for (let round = 0, moved = 1; round < MOST_ROUNDS && moved > 1e-6; round++) {
    const next = divided(totals(weights, 1), squares);
    const length = Math.sqrt(sumOf(next, (weight) => weight ** 2)) || 1;
    const scaled = next.map((weight) => weight / length);
    moved = sumOf(scaled.entries(), ([rater, weight]) => (weight - (weights[rater] as number)) ** 2);
    weights = scaled;
  }
  // A regression on the loadings, so that raters who labelled different items are on one scale.
  return [...divided(totals(weights, 1), totals(weights, 0))];
}

/** The cut that leaves least spread within its two sides, each of two or more, and the share of spread it explains. */
export function bestCut(places: readonly number[]): { at: number; explained: number } {
  const sorted = places.toSorted((a, b) => a - b);
  const count = sorted.length;
  const mean = sumOf(sorted, Number) / count;
  const spread = sumOf(sorted, (place) => (place - mean) ** 2);
  let best = { at: Number.POSITIVE_INFINITY, explained: 0 };
  let below = (sorted[0] ?? 0) - mean;
  for (let size = 2; size <= count - 2; size++) {
    below += (sorted[size - 1] as number) - mean;
    const explained = (below ** 2 * count) / (size * (count - size)) / spread;
    if (explained > best.explained) best = { at: sorted[size] as number, explained };
  }
  return best;
}
