import { formatDecimal, formatPercent } from "../shared/format";
import { shownInterval } from "../shared/statistics/shown-interval";
import type { Agreement } from "./agreement";
import type { AgreementCoefficient } from "./interval";

/** Krippendorff's rule of thumb: rely on labels from the first α up, and draw tentative conclusions from the second. */
const RELIABLE = 0.8;
const TENTATIVE = 0.667;

/** The α that a text quotes: ordinal for a question on a scale, MASI for several choices, and nominal otherwise. */
export function mainAlpha(
  agreement: Agreement,
): AgreementCoefficient & { kind: "ordinal" | "MASI" | "nominal" } {
  const { krippendorff_alpha_ordinal: ordinal, krippendorff_alpha_masi: masi } = agreement;
  if (ordinal) return { ...ordinal, kind: "ordinal" };
  return masi ? { ...masi, kind: "MASI" } : { ...agreement.krippendorff_alpha_nominal, kind: "nominal" };
}

/** "0.44 [0.21, 0.67]", or the value alone where there is no interval to show. */
export function withBrackets(value: number, coefficient: AgreementCoefficient): string {
  const shown = shownInterval(value, coefficient);
  return formatDecimal(value) + (shown ? ` [${formatDecimal(shown.lo)}, ${formatDecimal(shown.hi)}]` : "");
}

/** What the coefficients of one question come to, in plain words. `people` is what the raters are called. */
export function readingOf(agreement: Agreement, people = "raters"): { headline: string; detail: string } {
  const People = people.charAt(0).toUpperCase() + people.slice(1);
  const raw = agreement.percent_agreement.value;
  const alpha = mainAlpha(agreement);
  const { value, kind } = alpha;
  const { lo = null, hi = null } = shownInterval(value, alpha) ?? {};
  if (raw === null) {
    return { headline: "Agreement cannot be measured yet.", detail: "No item has two labels that count." };
  }
  if (value === null) {
    return {
      headline: `${People} all gave the same answer.`,
      detail: "With one label in use, agreement cannot be told from chance.",
    };
  }
  const levelOf = (size: number): number => Number(size >= RELIABLE) + Number(size >= TENTATIVE);
  const byChance = value <= 0 || (value < 0.2 && lo !== null && lo <= 0);
  const weak = byChance
    ? "show no clear agreement beyond chance"
    : "agree too little for one label to speak for all";
  const verdict = [weak, "agree enough for tentative conclusions", "agree well"][levelOf(value)];
  const { items_with_two_or_more_ratings: items, per_label, ratings } = agreement.counts;
  const commonest = Math.max(...Object.values(per_label)) / ratings;
  const detail = [
    `Two of them give an item the same answer ${formatPercent(raw, 0)} of the time.`,
    `Krippendorff's ${kind === "nominal" ? "" : `${kind} `}α is ${withBrackets(value, alpha)}, where 0 is chance, ${TENTATIVE} is commonly asked for tentative conclusions, and ${RELIABLE} for firm ones.`,
    (items < 10 || lo === null || hi === null || levelOf(lo) !== levelOf(hi)) &&
      "More items could change this reading.",
    value < TENTATIVE &&
      commonest >= 0.85 &&
      `One answer makes up ${formatPercent(commonest, 0)} of the labels, which holds α and κ down; AC1 is ${formatDecimal(agreement.gwet_ac1.value)}.`,
  ];
  return { headline: `${People} ${verdict}.`, detail: detail.filter(Boolean).join(" ") };
}
