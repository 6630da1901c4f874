import type { AgainstOthers } from "@/lib/core/agreement/breakdown";
import { type IntervalUnit, intervalsNote } from "@/lib/core/agreement/clusters";
import { COEFFICIENTS, type CoefficientKey, listCoefficients } from "@/lib/core/agreement/coefficients";
import { PARTIES, PARTY_NAMES } from "@/lib/core/agreement/judge-audit/answers";
import { measuredTitles } from "@/lib/core/agreement/measured";
import type { AgreementByQuestion } from "@/lib/core/agreement/questions";
import { ratersOf } from "@/lib/core/campaigns/campaign";
import type { QuestionKind } from "@/lib/core/campaigns/questions/question";
import type { Question } from "@/lib/core/campaigns/tasks";
import type { Column, DataTable } from "@/lib/formats/shared/tables/table";
import { agreementProvenance, type Study } from "./campaign-provenance";

const HEADLINE: CoefficientKey[] = [
  "cohen_kappa",
  "fleiss_kappa_generalised",
  "krippendorff_alpha_nominal",
  "gwet_ac1",
];

/** On the page of one question, its name is left to the exports. */
function questionColumns(questions: { size: number }): Column[] {
  return [
    { key: "question", label: "Question key", kind: "text", dataOnly: true },
    { key: "question_title", label: "Question", kind: "text", dataOnly: questions.size === 1 },
  ];
}

/** A row for each question. */
export function summaryTable(
  campaign: Study,
  questions: AgreementByQuestion,
  unit: IntervalUnit = "item",
): DataTable {
  const all = [...questions];
  const titles = measuredTitles(campaign.questions);
  const has = (kind: QuestionKind): boolean => campaign.questions.some((asked) => asked.kind === kind);
  const shown = HEADLINE.filter(
    (key) => key !== "cohen_kappa" || all.some(([, { counts }]) => counts.annotators === 2),
  );
  const undefinedOnes = all.flatMap(([question, agreement]) => {
    const reasons = new Set(
      shown.flatMap((key) => (agreement[key]?.value === null && agreement[key].reason) || []),
    );
    return reasons.size > 0 ? [`${titles.get(question) ?? question}: ${[...reasons].join(" ")}`] : [];
  });
  return {
    name: "agreement",
    title: `Agreement between ${ratersOf(campaign).people}`,
    columns: [
      { key: "question_title", label: "Question", kind: "text" },
      { key: "question", label: "Question key", kind: "text", dataOnly: true },
      { key: "items", label: "Items", kind: "count" },
      { key: "percent_agreement", label: "Raw agreement", kind: "rate" },
      ...shown.map(
        (key): Column => ({
          key,
          label: COEFFICIENTS[key].name.replace(", generalised", ""),
          kind: "coefficient",
        }),
      ),
    ],
    rows: all.map(([question, agreement]) => {
      const { value: rate, lo, hi } = agreement.percent_agreement;
      return {
        question,
        question_title: titles.get(question) ?? question,
        items: agreement.counts.items_with_two_or_more_ratings,
        percent_agreement: { rate, lo, hi },
        ...Object.fromEntries(shown.map((key) => [key, agreement[key] ?? null])),
      };
    }),
    provenance: agreementProvenance(campaign, unit),
    notes: [
      `Items are those with two or more labels. ${intervalsNote(unit)} Where items have different numbers of labels, Fleiss' κ is Gwet's generalisation.`,
      ...(has("scale")
        ? [
            "Nominal α takes every difference as equally bad. For a question on a scale, the methods paragraph gives ordinal α, which counts a near miss as partial agreement.",
          ]
        : []),
      ...(has("several")
        ? [
            "A question with several choices has a row in which only identical sets of options agree, and a row for each option as a yes or no. The methods paragraph gives α with the MASI distance, which counts overlapping sets as partial agreement.",
          ]
        : []),
      ...(has("text") ? ["Free text has no coefficient."] : []),
      ...undefinedOnes,
    ],
  };
}

/** A row for each question and coefficient. */
export function coefficientTable(
  campaign: Study,
  questions: AgreementByQuestion,
  unit: IntervalUnit = "item",
): DataTable {
  const titles = measuredTitles(campaign.questions);
  const rows = [...questions].flatMap(([question, agreement]) =>
    listCoefficients(agreement).map(([key, coefficient]) => ({
      question,
      question_title: titles.get(question) ?? question,
      coefficient: key,
      name: COEFFICIENTS[key].name,
      value: coefficient,
      se: coefficient.se ?? null,
      items: agreement.counts.items,
      annotators: agreement.counts.annotators,
      labels: agreement.counts.ratings,
      reason: coefficient.reason ?? "",
    })),
  );
  return {
    name: "coefficients",
    title: "Every coefficient",
    columns: [
      ...questionColumns(questions),
      { key: "coefficient", label: "Coefficient key", kind: "text", dataOnly: true },
      { key: "name", label: "Coefficient", kind: "text" },
      { key: "value", label: "Value", kind: "coefficient" },
      { key: "se", label: "Standard error", kind: "number", dataOnly: true },
      { key: "items", label: "Items", kind: "count", dataOnly: true },
      { key: "annotators", label: "Annotators", kind: "count", dataOnly: true },
      { key: "labels", label: "Labels", kind: "count", dataOnly: true },
      {
        key: "reason",
        label: "Undefined because",
        kind: "text",
        dataOnly: rows.every(({ reason }) => !reason),
      },
    ],
    rows,
    provenance: agreementProvenance(campaign, unit),
    notes: [intervalsNote(unit)],
  };
}

/** People against matcher, judge, final verdict and imported machine raters. Null where there is none of them. */
export function machineTable(
  campaign: Study,
  questions: AgreementByQuestion,
  unit: IntervalUnit = "item",
): DataTable | null {
  const raters = new Map(
    [...questions].map(([question, { against_verdicts, machine_raters = [] }]) => {
      const parties = PARTIES.flatMap((party) => {
        const compared = against_verdicts?.[party];
        return compared ? [{ ...compared, annotator: PARTY_NAMES[party] }] : [];
      });
      return [
        question,
        [
          ...parties,
          ...machine_raters.map((rater) => ({ ...rater, annotator: `${rater.annotator} (machine rater)` })),
        ],
      ];
    }),
  );
  if ([...raters.values()].every((list) => list.length === 0)) return null;
  const verdicts =
    campaign.task === "verdicts"
      ? " The verdicts are the runs' original ones. A judge gives no answer for single required items."
      : "";
  return raterTable(campaign, raters, unit, {
    name: "people-against-machines",
    title: `${ratersOf(campaign).People} against machines`,
    rater: "Machine",
    note: `Each ${ratersOf(campaign).person}'s label is compared with the machine's, and every item counts once.${verdicts}`,
  });
}

export function annotatorTable(campaign: Study, raters: Raters, unit: IntervalUnit = "item"): DataTable {
  return raterTable(campaign, raters, unit, {
    name: "annotators",
    title: `Each ${ratersOf(campaign).person} against the rest`,
    rater: campaign.simulated ? "Rater" : "Annotator",
    note: `A ${ratersOf(campaign).person}'s label is compared with each other label on the same item, and every item counts once.`,
  });
}

type Raters = ReadonlyMap<Question, AgainstOthers[]>;

function raterTable(
  campaign: Study,
  raters: Raters,
  unit: IntervalUnit,
  { name, title, rater, note }: Record<"name" | "title" | "rater" | "note", string>,
): DataTable {
  const titles = measuredTitles(campaign.questions);
  const rows = [...raters].flatMap(([question, list]) =>
    list.map((compared) => ({ question, question_title: titles.get(question) ?? question, ...compared })),
  );
  const weighted: Column = {
    key: "cohen_kappa_quadratic",
    label: "κ, quadratic weights",
    kind: "coefficient",
  };
  const reasons = new Set(
    rows.flatMap(({ cohen_kappa }) => (cohen_kappa.value === null && cohen_kappa.reason) || []),
  );
  return {
    name,
    title,
    columns: [
      ...questionColumns(raters),
      { key: "annotator", label: rater, kind: "text" },
      { key: "shared_items", label: "Items", kind: "count" },
      { key: "percent_agreement", label: "Raw agreement", kind: "percent" },
      { key: "cohen_kappa", label: "Cohen's κ", kind: "coefficient" },
      ...(rows.some((row) => row.cohen_kappa_quadratic) ? [weighted] : []),
    ],
    rows,
    provenance: agreementProvenance(campaign, unit),
    notes: [`${note} ${intervalsNote(unit)}`, ...[...reasons].map((reason) => `Undefined: ${reason}`)],
  };
}
