import { groupBy } from "../shared/group-by";
import { stepsApart } from "./cohen-kappa";
import { differs, disagreementWithin, type Rating, type Scale, votesOf } from "./rating";

/** How the answers to one item fall. */
export interface Distribution<Given extends Rating = Rating> {
  item: string;
  ratings: Given[];
  /** One for each level of the scale. */
  counts: number[];
  /** The mean distance between two answers drawn with replacement, so that 1 against 1 is as split as 15 against 15. */
  spread: number;
}

export function countsOn({ levels }: Scale, ratings: readonly Pick<Rating, "label">[]): number[] {
  const { counts } = votesOf(ratings);
  return levels.map((level) => counts.get(level) ?? 0);
}

/** The items with two or more ratings, most contested first. On a scale, 1 against 5 is worse than 4 against 5. */
export function distributionsOf<Given extends Rating>(
  ratings: readonly Given[],
  scale: Scale,
): Distribution<Given>[] {
  const distance = scale.ordered ? stepsApart(scale.levels, 1) : differs;
  return [...groupBy(ratings, ({ item }) => item)]
    .filter(([, own]) => own.length >= 2)
    .map(([item, own]) => {
      const spread = disagreementWithin(votesOf(own), distance) * (1 - 1 / own.length);
      return { item, ratings: own, counts: countsOn(scale, own), spread: Number(spread.toFixed(12)) };
    })
    .sort((a, b) => b.spread - a.spread || b.ratings.length - a.ratings.length);
}
