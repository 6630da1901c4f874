import { sumOf } from "../shared/statistics/arithmetic";
import { undefinedCoefficient } from "../shared/statistics/estimate";
import { type AgreementCoefficient, intervalOver } from "./interval";
import { addTo, disagreementWithin, NO_PAIRS, ONE_LABEL, type Votes } from "./rating";

/** Fleiss (1971), in Gwet's form for items with different numbers of ratings. With equal numbers the two agree. */
export function fleissKappa(items: readonly Votes[]): AgreementCoefficient {
  return chanceCorrected(items, (share) => share, labelShares(items).size < 2 ? ONE_LABEL : null);
}

/** Gwet (2008). `categories` is the number of labels that could be given. */
export function gwetAc1(items: readonly Votes[], categories: number): AgreementCoefficient {
  const problem = categories < 2 ? "Only one label is known, so chance agreement is 0/0." : null;
  return chanceCorrected(items, (share) => (1 - share) / (categories - 1), problem);
}

/**
 * (observed − chance) / (1 − chance), with Gwet's linearised variance. The two coefficients differ only in
 * `chanceOf`: how likely a rating is to be matched by chance, given its label's share of all ratings.
 */
function chanceCorrected(
  items: readonly Votes[],
  chanceOf: (share: number) => number,
  problem: string | null,
): AgreementCoefficient {
  const paired = items.filter(({ total }) => total >= 2).length;
  if (paired === 0) return undefinedCoefficient(NO_PAIRS);
  if (problem) return undefinedCoefficient(problem);

  const shares = labelShares(items);
  const chance = sumOf(shares.values(), (share) => share * chanceOf(share));
  const terms = items.map((votes) => ({
    // An item with one rating counts towards the label shares, and says nothing about agreement.
    agreement:
      votes.total < 2
        ? 0
        : ((items.length / paired) * (1 - disagreementWithin(votes) - chance)) / (1 - chance),
    chance: sumOf(votes.counts, ([label, count]) => count * chanceOf(shares.get(label) ?? 0)) / votes.total,
  }));
  const value = sumOf(terms, (term) => term.agreement) / items.length;
  const deviations = terms.map(
    (term) => term.agreement - value - (2 * (1 - value) * (term.chance - chance)) / (1 - chance),
  );
  return intervalOver(items, value, deviations);
}

/** Each label's share, with every item counting the same. */
function labelShares(items: readonly Votes[]): Map<string, number> {
  const shares = new Map<string, number>();
  for (const { counts, total } of items) {
    for (const [label, count] of counts) addTo(shares, label, count / total / items.length);
  }
  return shares;
}
