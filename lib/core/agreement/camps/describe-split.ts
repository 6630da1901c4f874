import { formatCount, formatPercent, plural } from "@/lib/core/shared/format";
import { sumOf } from "@/lib/core/shared/statistics/arithmetic";
import type { Count } from "@/lib/core/shared/statistics/estimate";
import { type Camps, FEWEST_RATERS, MOST_LEVELS, type Side, type Split } from "./find-camps";
import { FEWEST_ITEMS } from "./panel";

export const SPLIT_METHOD =
  "Raters were cut in two along the first principal component of their answers, and a cut made on either half of the scenarios held on the other half (permutation tests, p = 0.01 each).";

export interface Wording {
  /** What the raters are called. */
  people?: string;
  /** A label as readers know it. */
  nameOf?(label: string): string;
}

export function sideNames({ kind }: Split): [string, string] {
  return kind === "camps" ? ["Camp 1", "Camp 2"] : ["Side 1", "Side 2"];
}

/** Sentences that start in lower case, for a page and for the methods paragraph alike. Null without a split. */
export function describeSplit(
  { split, panel }: Camps,
  { people = "raters", nameOf = String }: Wording,
): string | null {
  if (!split) return null;
  const { kind, sides, across, opposed } = split;
  const percent = ({ k, n }: Count): string => formatPercent(k / n, 0);
  const both = (text: (side: Side) => string): string => sides.map(text).join(" and ");
  const shareOf = ({ counts }: Side, level: number): number => (counts[level] ?? 0) / sumOf(counts, Number);
  const gaps = panel.levels.map((_, level) => shareOf(sides[0], level) - shareOf(sides[1], level));
  const level = gaps.indexOf(Math.max(...gaps));
  const sizes = both(({ raters }) => formatCount(raters.length));
  const group = kind === "camps" ? "camp" : "side";
  return [
    kind === "camps"
      ? `the ${people} fell into two camps, of ${sizes}.`
      : `the ${people} differed systematically, though no clear gap parted them into camps; the best cut leaves sides of ${sizes}.`,
    `Two of the same ${group} gave the same answer ${both(({ within }) => percent(within))} of the time, and two of different ${group}s ${percent(across)}.`,
    `The ${group}s' majorities differed on ${formatCount(opposed.k)} of the ${plural(opposed.n, "item")} that both labelled.`,
    (gaps[level] ?? 0) >= 0.05 &&
      `“${nameOf(panel.levels[level] as string)}” made up ${both((side) => formatPercent(shareOf(side, level), 0))} of their answers.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** What a page says of camps, whether or not there are any. */
export function campsReading(camps: Camps, wording: Wording = {}): string {
  const { people = "raters" } = wording;
  const found = describeSplit(camps, wording);
  if (found) return found.charAt(0).toUpperCase() + found.slice(1);
  return camps.tested
    ? `No camps were found: no cut of the ${people} into two groups holds from one half of the scenarios to the other. A weak split can go unseen in few labels.`
    : `Looking for camps takes ${FEWEST_RATERS} ${people} who each share ${FEWEST_ITEMS} items with others, two scenarios, and at most ${MOST_LEVELS} different labels.`;
}
