import type { AgreementCoefficient } from "./interval";

/** The optional ones need a scale. */
export interface Coefficients {
  percent_agreement: AgreementCoefficient;
  cohen_kappa: AgreementCoefficient;
  cohen_kappa_linear?: AgreementCoefficient;
  cohen_kappa_quadratic?: AgreementCoefficient;
  cohen_kappa_linear_seen_levels?: AgreementCoefficient;
  cohen_kappa_quadratic_seen_levels?: AgreementCoefficient;
  fleiss_kappa: AgreementCoefficient;
  fleiss_kappa_generalised: AgreementCoefficient;
  krippendorff_alpha_nominal: AgreementCoefficient;
  krippendorff_alpha_ordinal?: AgreementCoefficient;
  krippendorff_alpha_interval?: AgreementCoefficient;
  /** For several choices only. */
  krippendorff_alpha_masi?: AgreementCoefficient;
  gwet_ac1: AgreementCoefficient;
  gwet_ac1_full_scale?: AgreementCoefficient;
}

export type CoefficientKey = keyof Coefficients;

export const COEFFICIENTS: Record<CoefficientKey, { name: string; explanation: string }> = {
  percent_agreement: {
    name: "Raw agreement",
    explanation: "How often two raters gave an item the same label.",
  },
  cohen_kappa: {
    name: "Cohen's κ",
    explanation: "Agreement beyond chance between two raters, on the items that both labelled.",
  },
  cohen_kappa_linear: {
    name: "Cohen's κ, linear weights",
    explanation: "A miss costs its number of steps on the scale.",
  },
  cohen_kappa_quadratic: {
    name: "Cohen's κ, quadratic weights",
    explanation: "A miss costs the square of its number of steps.",
  },
  cohen_kappa_linear_seen_levels: {
    name: "Cohen's κ, linear weights, used levels",
    explanation: "Steps are counted over the levels in use only.",
  },
  cohen_kappa_quadratic_seen_levels: {
    name: "Cohen's κ, quadratic weights, used levels",
    explanation: "Steps are counted over the levels in use only.",
  },
  fleiss_kappa: {
    name: "Fleiss' κ",
    explanation: "Agreement beyond chance among any raters, with the same number of labels on every item.",
  },
  fleiss_kappa_generalised: {
    name: "Fleiss' κ, generalised",
    explanation: "Gwet's extension to items with different numbers of labels.",
  },
  krippendorff_alpha_nominal: {
    name: "Krippendorff's α, nominal",
    explanation: "Agreement beyond chance with any number of raters and any gaps. Every miss costs the same.",
  },
  krippendorff_alpha_ordinal: {
    name: "Krippendorff's α, ordinal",
    explanation: "A miss costs more the further apart its labels rank.",
  },
  krippendorff_alpha_interval: {
    name: "Krippendorff's α, interval",
    explanation: "A miss costs the square of the difference between its labels.",
  },
  krippendorff_alpha_masi: {
    name: "Krippendorff's α, MASI",
    explanation: "For several choices: a miss costs less the more the two sets of options overlap.",
  },
  gwet_ac1: {
    name: "Gwet's AC1",
    explanation: "Agreement beyond chance that stays steady when one label dominates, where κ and α fall.",
  },
  gwet_ac1_full_scale: {
    name: "Gwet's AC1, all options",
    explanation: "Counts every option, also those that nobody chose.",
  },
};

/** A special form that says nothing new whenever it equals the plain one. */
const PLAIN_FORM: Partial<Record<CoefficientKey, CoefficientKey>> = {
  cohen_kappa_linear_seen_levels: "cohen_kappa_linear",
  cohen_kappa_quadratic_seen_levels: "cohen_kappa_quadratic",
  fleiss_kappa_generalised: "fleiss_kappa",
  gwet_ac1_full_scale: "gwet_ac1",
};

/** The coefficients worth a row in a table, in reading order. */
export function listCoefficients(all: Coefficients): [CoefficientKey, AgreementCoefficient][] {
  return (Object.keys(COEFFICIENTS) as CoefficientKey[]).flatMap((key) => {
    const [coefficient, plain] = [all[key], PLAIN_FORM[key]];
    return !coefficient || (plain && all[plain]?.value === coefficient.value) ? [] : [[key, coefficient]];
  });
}
