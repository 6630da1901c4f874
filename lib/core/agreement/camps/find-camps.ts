import { sumOf } from "@/lib/core/shared/statistics/arithmetic";
import type { Count } from "@/lib/core/shared/statistics/estimate";
import { type Random, seededRandom, shuffled } from "@/lib/core/shared/statistics/random";
import type { Rating, Scale } from "../rating";
import { bestCut, placesOnAxis } from "./axis";
import { type Ballot, PairCounts, type Panel, panelOf } from "./panel";

export const FEWEST_RATERS = 4;
export const MOST_LEVELS = 20;
const SHUFFLES = 99;
/** A side must agree within itself by this much more than with the other. Less may be real, but is no split. */
const SMALLEST_GAP = 0.03;

export interface Side {
  raters: string[];
  /** Pairs of its own labels that agree. */
  within: Count;
  /** How often it gave each of the levels. */
  counts: number[];
}

export interface Split {
  /** `camps`: a gap lies between the sides. `spectrum`: raters differ steadily, and no gap could be shown. */
  kind: "camps" | "spectrum";
  /** The larger one first. */
  sides: [Side, Side];
  across: Count;
  /** Of the items that both sides labelled, those on which their majorities gave different answers. */
  opposed: Count;
}

export interface Camps {
  panel: Panel;
  /** Positions in the panel's raters, with those who answer alike next to each other, and the first side first. */
  order: number[];
  /** Whether there were enough raters and scenarios, and few enough labels, to look for a split. */
  tested: boolean;
  split: Split | null;
}

/**
 * Whether the raters of one question fall into two groups. Any raters can be cut in two, so a cut counts only if it
 * holds on scenarios that it was not made from.
 */
export function findCamps(ratings: readonly Rating[], scale?: Scale): Camps {
  const panel = panelOf(ratings, scale);
  const { raters, scenarios, levels } = panel;
  const order = raters.map((_, rater) => rater);
  if (raters.length < FEWEST_RATERS || scenarios.length < 2 || levels.length > MOST_LEVELS) {
    return { panel, order, tested: false, split: null };
  }
  const places = placesOnAxis(panel, scenarios.flat());
  const cut = bestCut(places);
  const upperFirst = places.filter((place) => place >= cut.at).length * 2 > places.length;
  const sideOf = places.map((place) => Number(place >= cut.at !== upperFirst));
  order.sort((a, b) => ((places[a] as number) - (places[b] as number)) * (upperFirst ? -1 : 1));

  const random = seededRandom("camps");
  const [even = [], odd = []] = [0, 1].map((half) => scenarios.filter((_, index) => index % 2 === half));
  const pairs = pairsOf(panel, scenarios, () => sideOf);
  const holds =
    gapOf(pairs) >= SMALLEST_GAP &&
    carriesOver(panel, even, odd, random) &&
    carriesOver(panel, odd, even, random);
  if (!holds) return { panel, order, tested: true, split: null };

  const [sides, opposed] = describeSides(panel, sideOf, pairs);
  const kind = hasGap(cut.explained, raters.length, random) ? "camps" : "spectrum";
  return { panel, order, tested: true, split: { kind, sides, across: pairs.between(0, 1), opposed } };
}

function pairsOf(
  panel: Panel,
  scenarios: Ballot[][],
  sidesIn: (scenario: number) => readonly number[],
): PairCounts {
  const pairs = new PairCounts(2, panel.levels.length);
  for (const [scenario, ballots] of scenarios.entries()) {
    const sideOf = sidesIn(scenario);
    for (const ballot of ballots) pairs.add(ballot, sideOf);
  }
  return pairs;
}

/**
 * How much more the looser side agrees within itself than with the other. Careless raters agree no more with each
 * other than with the careful, so they make no side. NaN where a kind of pair is missing.
 */
function gapOf(pairs: PairCounts): number {
  const share = (a: number, b: number): number => pairs.between(a, b).k / pairs.between(a, b).n;
  return Math.min(share(0, 0), share(1, 1)) - share(0, 1);
}

/** Whether sides found on some scenarios part the answers on the others better than every shuffle does: p = 0.01. */
function carriesOver(panel: Panel, found: Ballot[][], others: Ballot[][], random: Random): boolean {
  const places = placesOnAxis(panel, found.flat());
  const { at } = bestCut(places);
  const sideOf = places.map((place) => Number(place >= at));
  const gap = gapOf(pairsOf(panel, others, () => sideOf));
  if (!(gap > 0)) return false;
  // Sides are swapped among the raters of each scenario, whose answers to its items stay together.
  const present = others.map((ballots) => [...new Set(ballots.flatMap(({ raters }) => raters))]);
  const swapped = [...sideOf];
  const swapIn = (scenario: number): number[] => {
    const own = present[scenario] as number[];
    const partners = shuffled(own, random);
    for (const rater of own) swapped[rater] = sideOf[partners.pop() as number] as number;
    return swapped;
  };
  for (let shuffle = 0; shuffle < SHUFFLES; shuffle++) {
    if (gapOf(pairsOf(panel, others, swapIn)) >= gap) return false;
  }
  return true;
}

/** Whether the cut is cleaner than in 99% of panels spread evenly, the flattest spread with no gap. */
function hasGap(explained: number, raters: number, random: Random): boolean {
  const draws = Array.from({ length: 400 }, () => bestCut(Array.from({ length: raters }, random)).explained);
  return draws.filter((draw) => draw >= explained).length < 0.01 * draws.length;
}

function describeSides(panel: Panel, sideOf: number[], pairs: PairCounts): [[Side, Side], Count] {
  const sides = [0, 1].map((side) => ({
    raters: panel.raters.filter((_, rater) => sideOf[rater] === side),
    within: pairs.between(side, side),
    counts: panel.levels.map(() => 0),
  })) as [Side, Side];
  const opposed = { k: 0, n: 0 };
  for (const { raters, labels } of panel.scenarios.flat()) {
    const given = sides.map((_, side) => labels.filter((_, at) => sideOf[raters[at] as number] === side));
    for (const [side, own] of given.entries())
      for (const label of own) ((sides[side] as Side).counts[label] as number)++;
    const [first, second] = given.map((own) =>
      [...new Set(own)].find((label) => 2 * sumOf(own, (other) => Number(other === label)) > own.length),
    );
    if (given.every((own) => own.length > 0)) opposed.n++;
    if (first !== undefined && second !== undefined && first !== second) opposed.k++;
  }
  return [sides, opposed];
}
