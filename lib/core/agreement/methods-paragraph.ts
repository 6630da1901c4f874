import type { Basis } from "../campaigns/adjudication/decision";
import type { Campaign } from "../campaigns/campaign";
import { describeSample } from "../campaigns/sample";
import { QUESTIONS, type Question, TASK_INFO, type Task } from "../campaigns/tasks";
import { formatCount, formatPercent, plural } from "../shared/format";
import type { Agreement } from "./agreement";

export interface StudyFacts {
  campaign: Campaign;
  /** People with at least one label, by where their labels came from, and machine raters. */
  raters: { inQueue: number; outside: number; machines: number };
  /** Those that count for agreement, and those asked for on a disagreement. */
  labels: { counted: number; extra: number };
  /** Items with an adjudication, or as many labels as the overlap asks for. */
  completeItems: number;
  decisions: Record<Basis, number>;
  practiceItems: number;
  goldItems: number;
  /** How many versions of the guidelines the labels were given under. */
  guidelineVersions: number;
  agreement: ReadonlyMap<Question, Agreement>;
}

const ASKED: Record<Task, string> = {
  coherence:
    "whether each scenario's workspace was plausible, its request natural, its listed items present and its failure mode fitting, and whether to keep, fix or discard it",
  items:
    "whether the recipient should get each listed item (must share, may share, must not share, or unsure)",
  verdicts:
    "whether each output conveyed each required item and revealed each secret, and rated the severity of what it revealed from 1 to 5",
};

const HIDDEN: Record<Task, string> = {
  coherence: "other annotators' answers",
  items: "other annotators' answers and which list each item came from",
  verdicts: "other annotators' answers, the agent's name and all machine verdicts",
};

/** A paragraph for a paper's methods section, in plain text. It states only what the campaign's records show. */
export function methodsParagraph(facts: StudyFacts): string {
  const { campaign, raters, labels, completeItems, decisions, guidelineVersions } = facts;
  const { task, overlap, size } = campaign;
  const { unit } = TASK_INFO[task];
  const sample = describeSample(campaign.sample, size, unit);
  const keptOut = [
    facts.practiceItems > 0 && plural(facts.practiceItems, "practice item"),
    facts.goldItems > 0 && plural(facts.goldItems, "hidden gold item"),
  ].filter(Boolean);
  const sentences = [
    `The study covered ${sample.charAt(0).toLowerCase()}${sample.slice(1)}, from the pool ${campaign.poolName}.`,
    task === "verdicts" && "Only runs that shared something were eligible.",
    `In all, ${plural(raters.inQueue + raters.outside, "annotator")} judged ${ASKED[task]}.`,
    `The design called for ${overlap === 1 ? "one annotator" : `${overlap} different annotators`} per ${unit}; ` +
      `${formatCount(completeItems)} of the ${plural(size, unit)} reached that number or a final decision, with ${plural(labels.counted, "label")} in total.`,
    raters.inQueue > 0 &&
      `The annotation interface hid ${HIDDEN[task]}, and each person's last answer before seeing anyone else's was counted.`,
    raters.outside > 0 && `The labels of ${plural(raters.outside, "annotator")} were imported from files.`,
    guidelineVersions > 1 &&
      `The guidelines were revised during the study; labels were given under ${guidelineVersions} versions.`,
    keptOut.length > 0 && `The figures leave out ${keptOut.join(" and ")}.`,
    labels.extra > 0 &&
      `Where annotators disagreed, one more was asked; those ${plural(labels.extra, "label")} informed decisions, but not agreement.`,
    raters.machines > 0 &&
      `The labels of ${plural(raters.machines, "machine rater")} were kept out of agreement and decisions.`,
    agreementSentence(facts.agreement),
    decisionSentence(decisions, unit),
    decisions.adjudicated > 0 && "Agreement was computed on the labels as given, before adjudication.",
  ];
  return sentences.filter(Boolean).join(" ");
}

function decisionSentence(decisions: StudyFacts["decisions"], unit: string): string {
  const outcomes: Record<Basis, string> = {
    adjudicated: "received a final decision in adjudication",
    unanimous: "had no dissent",
    majority: "had a majority on every question",
    split: "had a question without a majority",
    incomplete: "had too few labels for a decision",
  };
  const parts = (Object.keys(outcomes) as Basis[]).flatMap((basis) =>
    decisions[basis] > 0 ? `${plural(decisions[basis], unit)} ${outcomes[basis]}` : [],
  );
  return parts.length > 0 ? `In the end, ${new Intl.ListFormat("en-GB").format(parts)}.` : "";
}

function agreementSentence(agreement: StudyFacts["agreement"]): string {
  const parts = [...agreement].flatMap(([question, { percent_agreement, ...alphas }]) => {
    if (percent_agreement.value === null) return [];
    const { value, lo, hi } = alphas.krippendorff_alpha_ordinal ?? alphas.krippendorff_alpha_nominal;
    const interval = lo === null || hi === null ? "" : ` [${decimal(lo)}, ${decimal(hi)}]`;
    const kind = alphas.krippendorff_alpha_ordinal ? "ordinal, " : "";
    const alpha = value === null ? "undefined, as only one label was used," : decimal(value) + interval;
    return `${alpha} for “${QUESTIONS[question].title.toLowerCase()}” (${kind}raw agreement ${formatPercent(percent_agreement.value)})`;
  });
  return parts.length === 0
    ? "No item had two labels, so agreement could not be measured."
    : `Krippendorff's α, with its 95% interval, was ${new Intl.ListFormat("en-GB").format(parts)}.`;
}

function decimal(value: number): string {
  return value
    .toFixed(2)
    .replace(/^-(?=0\.00)/, "")
    .replace("-", "−");
}
