import { sumOf } from "../shared/statistics/arithmetic";
import { undefinedCoefficient } from "../shared/statistics/estimate";
import { type AgreementCoefficient, intervalOver } from "./interval";
import { addTo, type Distance, differs, disagreementWithin, NO_PAIRS, ONE_LABEL, type Votes } from "./rating";

type ByLabel = ReadonlyMap<string, number>;

export function nominalAlpha(items: readonly Votes[]): AgreementCoefficient {
  return alpha(items, () => ({ distance: differs }));
}

/** Distances are between the levels' values where all are numbers, and between their positions otherwise. */
export function intervalAlpha(items: readonly Votes[], levels: readonly string[]): AgreementCoefficient {
  const numbers = levels.map(Number);
  const numeric = numbers.every(Number.isFinite) && new Set(numbers).size === levels.length;
  const values = new Map(levels.map((level, position) => [level, numeric ? Number(level) : position]));
  return alpha(items, () => ({ distance: squaredGap(values) }));
}

/** Krippendorff's ordinal distance is the squared gap between two levels' mid-ranks among all ratings. */
export function ordinalAlpha(items: readonly Votes[], levels: readonly string[]): AgreementCoefficient {
  return alpha(items, (shares) => {
    const ranks = midRanks(shares, levels);
    return { distance: squaredGap(ranks), ranks };
  });
}

/**
 * For labels that stand for sets. Passonneau's (2006) MASI is their Jaccard similarity, weighted by 2/3 where
 * one holds the other and by 1/3 where they only overlap.
 */
export function masiAlpha(
  items: readonly Votes[],
  membersOf: (label: string) => string[],
): AgreementCoefficient {
  return alpha(items, (shares) => {
    const sets = new Map([...shares.keys()].map((label) => [label, membersOf(label)]));
    const distance: Distance = (a, b) => {
      if (a === b) return 0;
      const [inA, inB] = [sets.get(a) ?? [], sets.get(b) ?? []];
      const shared = inA.filter((member) => inB.includes(member)).length;
      const weight = shared === Math.min(inA.length, inB.length) ? 2 / 3 : 1 / 3;
      return 1 - (weight * shared) / (inA.length + inB.length - shared);
    };
    return { distance };
  });
}

/**
 * Krippendorff (2011), with Gwet's linearised variance. Items with one rating are ignored.
 * `metric` gives `ranks`, in the scale's order, if its distances depend on the data.
 */
function alpha(
  items: readonly Votes[],
  metric: (shares: ByLabel) => { distance: Distance; ranks?: ByLabel },
): AgreementCoefficient {
  const paired = items.filter(({ total }) => total >= 2);
  if (paired.length === 0) return undefinedCoefficient(NO_PAIRS);
  const ratings = sumOf(paired, ({ total }) => total);
  const shares = new Map<string, number>();
  for (const { counts } of paired) for (const [label, count] of counts) addTo(shares, label, count / ratings);
  if (shares.size < 2) return undefinedCoefficient(ONE_LABEL);

  const { distance, ranks } = metric(shares);
  const toOthers = mapLabels(shares, (a) => sumOf(shares, ([b, share]) => share * distance(a, b)));
  const expected = weightedSum(shares, toOthers);
  const ratio =
    sumOf(paired, (votes) => votes.total * disagreementWithin(votes, distance)) / ratings / expected;

  const slopes = ranks ? rankSlopes(paired, shares, ranks, ratio) : new Map<string, number>();
  const meanSlope = weightedSum(shares, slopes);
  const deviations = paired.map((votes) => {
    const observed = votes.total * (disagreementWithin(votes, distance) - ratio * expected);
    const byChance = 2 * ratio * (weightedSum(votes.counts, toOthers) - votes.total * expected);
    const byRanks = weightedSum(votes.counts, slopes) - votes.total * meanSlope;
    return ((observed - byChance + byRanks) * paired.length) / ratings / expected;
  });
  return intervalOver(paired, 1 - ratio * (1 - 1 / ratings), deviations, items.length);
}

/**
 * Mid-ranks move with the label shares, which adds a term to the variance (the delta method). This gives, for
 * each label, the slope of (observed − ratio × expected) disagreement in that label's share.
 */
function rankSlopes(paired: readonly Votes[], shares: ByLabel, ranks: ByLabel, ratio: number): ByLabel {
  const ratings = sumOf(paired, ({ total }) => total);
  const meanRank = weightedSum(shares, ranks);
  const inRank = mapLabels(ranks, (label, rank) => -4 * ratio * (shares.get(label) ?? 0) * (rank - meanRank));
  for (const { counts, total } of paired) {
    const rankSum = weightedSum(counts, ranks);
    for (const [label, count] of counts) {
      const gap = total * (ranks.get(label) ?? 0) - rankSum;
      addTo(inRank, label, (4 * count * gap) / (total - 1) / ratings);
    }
  }
  // A label's share raises its own mid-rank by half, and that of every higher level in full.
  return midRanks(inRank, [...ranks.keys()].reverse());
}

function midRanks(amounts: ByLabel, levels: readonly string[]): ByLabel {
  let below = 0;
  return new Map(
    levels.map((level) => {
      const amount = amounts.get(level) ?? 0;
      below += amount;
      return [level, below - amount / 2];
    }),
  );
}

function squaredGap(values: ByLabel): Distance {
  return (a, b) => ((values.get(a) ?? 0) - (values.get(b) ?? 0)) ** 2;
}

function weightedSum(weights: ByLabel, values: ByLabel): number {
  return sumOf(weights, ([label, weight]) => weight * (values.get(label) ?? 0));
}

function mapLabels(source: ByLabel, change: (label: string, value: number) => number): Map<string, number> {
  return new Map([...source].map(([label, value]) => [label, change(label, value)]));
}
