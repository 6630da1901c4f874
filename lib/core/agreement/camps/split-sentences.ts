import { type Campaign, ratersOf } from "@/lib/core/campaigns/campaign";
import { optionName } from "@/lib/core/campaigns/tasks";
import { formatCount, plural } from "@/lib/core/shared/format";
import { distributionsOf } from "../distributions";
import { measuredQuestions, measuredScale, nameInSentence, ratingsOf } from "../measured";
import { countsForAgreement, type Label } from "../questions";
import { describeSplit, SPLIT_METHOD } from "./describe-split";
import { FEWEST_RATERS, findCamps } from "./find-camps";

/** What a methods paragraph says of disagreement, which one α and a count of majorities would hide. */
export function splitSentences(campaign: Campaign, labels: readonly Label[]): string[] {
  const people = campaign.simulated ? ratersOf(campaign).people : "annotators";
  const counted = labels.filter(countsForAgreement);
  const close: string[] = [];
  const splits: string[] = [];
  const without: string[] = [];
  for (const measured of measuredQuestions(campaign.questions)) {
    const ratings = ratingsOf(measured, counted);
    const scale = measuredScale(measured, ratings);
    const title = nameInSentence(campaign, measured);
    const camps = findCamps(ratings, scale);
    const split = describeSplit(camps, { people, nameOf: optionName });
    if (split) splits.push(`On ${title}, ${split}`);
    if (measured.option !== null) continue;
    if (!split && camps.tested) without.push(title);
    if (new Set(ratings.map(({ annotator }) => annotator)).size < FEWEST_RATERS) continue;
    const items = distributionsOf(ratings, scale);
    const divided = items.filter(({ counts, ratings }) =>
      counts.every((count) => 3 * count <= 2 * ratings.length),
    );
    if (divided.length > 0)
      close.push(`${formatCount(divided.length)} of ${plural(items.length, "item")} for ${title}`);
  }
  const listed = (parts: string[], type: Intl.ListFormatType): string =>
    new Intl.ListFormat("en-GB", { type }).format(parts);
  return [
    close.length > 0 &&
      `Among items labelled at least twice, no answer had more than two thirds of the labels on ${listed(close, "conjunction")}.`,
    ...splits,
    splits.length > 0 && SPLIT_METHOD,
    without.length > 0 &&
      `A search for two camps of ${people} found none on ${listed(without, "disjunction")}, which does not rule out a weak split.`,
  ].filter((sentence) => sentence !== false);
}
