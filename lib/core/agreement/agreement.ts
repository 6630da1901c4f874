import { AppError } from "../shared/errors";
import { groupBy } from "../shared/group-by";
import { undefinedCoefficient } from "../shared/statistics/estimate";
import { fleissKappa, gwetAc1 } from "./chance-corrected";
import type { Coefficients } from "./coefficients";
import { cohenKappa, stepsApart } from "./cohen-kappa";
import type { AgreementCoefficient } from "./interval";
import { intervalAlpha, nominalAlpha, ordinalAlpha } from "./krippendorff-alpha";
import {
  type Clusters,
  clustersOf,
  type PairKappa,
  pairwiseKappas,
  type Sheets,
  sharedPairs,
  sheetsOf,
} from "./pairs";
import { percentAgreement } from "./percent-agreement";
import { byName, NO_PAIRS, type Rating, type Scale, type Votes, votesOf } from "./rating";

/** Beyond this the pairs of annotators run into thousands, and few of them share an item. */
export const MAX_PAIRWISE_ANNOTATORS = 60;

/** Agreement on one question. Its field names are those of the command's and the API's JSON. */
export interface Agreement extends Coefficients {
  counts: {
    items: number;
    annotators: number;
    ratings: number;
    items_with_two_or_more_ratings: number;
    per_label: Record<string, number>;
  };
  pairwise_cohen_kappa?: { pairs: PairKappa[] };
}

/** Every coefficient for one question. An annotator rates an item at most once; missing ratings are simply absent. */
export function agreementOf(ratings: readonly Rating[], scale?: Scale): Agreement {
  const items = [...groupBy(ratings, ({ item }) => item).values()].map(votesOf);
  const sheets = sheetsOf(ratings);
  const clusters = clustersOf(ratings);
  const perLabel = [...votesOf(ratings).counts].sort(([a], [b]) => byName(a, b));
  const stray = scale && perLabel.find(([label]) => !scale.levels.includes(label));
  if (stray) {
    throw new AppError(
      "invalid_input",
      `The label "${stray[0]}" is not on the scale ${scale.levels.join(", ")}.`,
    );
  }
  const levels = scale?.ordered ? scale.levels : null;
  const fleiss = fleissKappa(items);
  const pairwise = sheets.size > 2 && sheets.size <= MAX_PAIRWISE_ANNOTATORS;
  return {
    percent_agreement: percentAgreement(items),
    ...cohenKappas(sheets, clusters, levels),
    fleiss_kappa: unevenness(items) ?? fleiss,
    fleiss_kappa_generalised: fleiss,
    krippendorff_alpha_nominal: nominalAlpha(items),
    ...(levels && {
      krippendorff_alpha_ordinal: ordinalAlpha(items, levels),
      krippendorff_alpha_interval: intervalAlpha(items, levels),
    }),
    gwet_ac1: gwetAc1(items, perLabel.length),
    ...(scale && { gwet_ac1_full_scale: gwetAc1(items, scale.levels.length) }),
    counts: {
      items: items.length,
      annotators: sheets.size,
      ratings: ratings.length,
      items_with_two_or_more_ratings: items.filter(({ total }) => total >= 2).length,
      per_label: Object.fromEntries(perLabel),
    },
    ...(pairwise && { pairwise_cohen_kappa: { pairs: pairwiseKappas(sheets, clusters) } }),
  };
}

function cohenKappas(
  sheets: Sheets,
  clusters: Clusters,
  levels: readonly string[] | null,
): Pick<Coefficients, Extract<keyof Coefficients, `cohen_${string}`>> {
  const [first = "", second = ""] = sheets.keys();
  const pairs = sheets.size === 2 ? sharedPairs(sheets, first, second, clusters) : null;
  const kappa = (over?: readonly string[], power: 1 | 2 = 1): AgreementCoefficient =>
    pairs
      ? cohenKappa(pairs, over && stepsApart(over, power))
      : undefinedCoefficient("Needs exactly two annotators.");
  if (!levels) return { cohen_kappa: kappa() };
  const used = new Set(pairs?.flatMap(({ a, b }) => [a, b]));
  const seen = levels.filter((level) => used.has(level));
  return {
    cohen_kappa: kappa(),
    cohen_kappa_linear: kappa(levels, 1),
    cohen_kappa_quadratic: kappa(levels, 2),
    cohen_kappa_linear_seen_levels: kappa(seen, 1),
    cohen_kappa_quadratic_seen_levels: kappa(seen, 2),
  };
}

/** Why Fleiss' own formula does not apply, if it does not. */
function unevenness(items: readonly Votes[]): AgreementCoefficient | null {
  if (items.every(({ total }) => total < 2)) return undefinedCoefficient(NO_PAIRS);
  const even = items.every(({ total }) => total === items[0]?.total);
  return even ? null : undefinedCoefficient("Items have different numbers of ratings.");
}
