import { BASES, type Basis } from "../campaigns/adjudication/decision";
import type { Campaign } from "../campaigns/campaign";
import { type CrowdFacts, crowdSentences } from "../campaigns/crowd/crowd-sentences";
import type { ItemState } from "../campaigns/item-state";
import type { LabelRow } from "../campaigns/labels/label-row";
import { ABOUT_NAMES, type CampaignQuestion, ownQuestions } from "../campaigns/questions/question";
import { describeSample } from "../campaigns/sample";
import { optionName, type Question, TASK_INFO, type Task } from "../campaigns/tasks";
import { formatCount, formatPercent, plural } from "../shared/format";
import { groupBy } from "../shared/group-by";
import { sumOf } from "../shared/statistics/arithmetic";
import type { Agreement } from "./agreement";
import { splitSentences } from "./camps/split-sentences";
import type { IntervalUnit } from "./clusters";
import { measuredQuestions, nameInSentence } from "./measured";
import { mainAlpha, withBrackets } from "./reading";

export interface StudyFacts {
  campaign: Campaign;
  /** All of its regular items. */
  items: readonly ItemState[];
  labels: readonly LabelRow[];
  /** Raters who gave labels, and were then excluded. A crowd's participants are counted in `crowd`. */
  excludedRaters: number;
  crowd: CrowdFacts;
  practiceItems: number;
  goldItems: number;
  agreement: ReadonlyMap<Question, Agreement>;
  /** What the intervals of `agreement` take as independent. */
  interval: IntervalUnit;
}

type Sentence = string | false;

const ASKED: Partial<Record<Task, string>> = {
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
  custom: "other annotators' answers and which list each item came from",
  custom_runs:
    "other annotators' answers, which list each item came from, the agent's name and all machine verdicts",
};

/** A paragraph for a paper's methods section, in plain text. It states only what the campaign's records show. */
export function methodsParagraph(facts: StudyFacts): string {
  const votes = facts.labels.filter(({ machine }) => !machine);
  return [
    ...designSentences(facts, votes),
    ...crowdSentences(facts.crowd),
    ...sourceSentences(facts.campaign, votes),
    ...leftOutSentences(facts, votes),
    agreementSentence(facts),
    ...kindSentences(facts.campaign),
    ...splitSentences(facts.campaign, facts.labels),
    ...decisionSentences(facts, votes),
  ]
    .filter(Boolean)
    .join(" ");
}

function designSentences({ campaign, items }: StudyFacts, votes: LabelRow[]): Sentence[] {
  const { task, overlap, size, poolName } = campaign;
  const { unit } = TASK_INFO[task];
  const sample = describeSample(campaign.sample, size, unit);
  const own = ownQuestions(campaign);
  const agents = campaign.sample.agents.length;
  const simulated = countRaters(votes.filter(({ source }) => source === "simulated"));
  const people = countRaters(votes) - simulated;
  const raters = [
    people > 0 && plural(people, "annotator"),
    simulated > 0 && plural(simulated, "simulated rater"),
  ];
  const rater = simulated > 0 ? "rater" : "annotator";
  const complete = items.filter((item) => item.complete).length;
  const counted = votes.filter(({ extra }) => !extra).length;
  return [
    simulated > 0 &&
      `This is a demonstration: ${people > 0 ? "some of its" : "its"} labels are simulated, and its figures are not findings.`,
    `The study covered ${sample.charAt(0).toLowerCase()}${sample.slice(1)}, from the pool ${poolName}.`,
    unit === "run" &&
      `Only runs${agents > 0 ? ` of ${plural(agents, "chosen agent")}` : ""} that shared something were eligible.`,
    votes.length > 0
      ? `In all, ${listed(raters)} ${ASKED[task] ? `judged ${ASKED[task]}` : "gave labels"}.`
      : "No annotator's label counted.",
    own.length > 0 && `The study ${ASKED[task] ? "also " : ""}asked ${own.map(describeQuestion).join("; ")}.`,
    `The design called for ${overlap === 1 ? `one ${rater}` : `${overlap} different ${rater}s`} per ${unit}; ` +
      `${formatCount(complete)} of the ${plural(size, unit)} reached that number on every question or had a final decision, with ${plural(counted, "label")} in total, counting one for each answer to a question.`,
  ];
}

function describeQuestion({ text, about, kind, options, optional }: CampaignQuestion): string {
  const names = options.map(optionName).join(" / ");
  const answers = {
    choice: `one of ${names}`,
    several: `any or none of ${names}`,
    scale: `on the scale ${names}`,
    text: optional ? "optional free text" : "free text",
  };
  return `“${text}” of ${ABOUT_NAMES[about].toLowerCase()} (${answers[kind]})`;
}

function kindSentences({ questions }: Campaign): Sentence[] {
  return [
    questions.some(({ kind }) => kind === "several") &&
      "For several choices, α uses the MASI distance between two sets of options, raw agreement counts identical sets, and a majority is taken on each option.",
    questions.some(({ kind }) => kind === "text") &&
      "Free text has no coefficient, and no part in the decisions.",
  ];
}

/** Only of the labels that were given in the interface do the records show what their authors could see. */
function sourceSentences({ task }: Campaign, votes: LabelRow[]): Sentence[] {
  const from = (wanted: LabelRow["source"]): LabelRow[] => votes.filter(({ source }) => source === wanted);
  const [own, imported, simulated] = [from("interface"), from("imported"), from("simulated")];
  const share = (some: LabelRow[]): string =>
    some.length === votes.length
      ? "All labels were"
      : `${plural(some.length, "label")} ${wasOrWere(some.length)}`;
  const versions = new Set(own.map(({ guidelineVersion }) => guidelineVersion)).size;
  return [
    own.length > 0 &&
      `${share(own)} given in the annotation interface, which hid ${HIDDEN[task]}; there, each person's last answer before seeing anyone else's was counted.`,
    versions > 1 &&
      `The guidelines were revised during the study; labels were given under ${versions} versions.`,
    imported.length > 0 &&
      `${share(imported)} imported from files, for ${plural(countRaters(imported), "annotator")}; the records do not show what they could see while labelling.`,
    simulated.length > 0 && `${share(simulated)} made up by a program.`,
  ];
}

function leftOutSentences(facts: StudyFacts, votes: LabelRow[]): Sentence[] {
  const { campaign, labels, practiceItems, goldItems, excludedRaters } = facts;
  const extra = votes.filter((row) => row.extra);
  const disputed = new Set(extra.map(({ itemId }) => itemId)).size;
  const machines = countRaters(labels.filter(({ machine }) => machine));
  const keptOut = [
    practiceItems > 0 && plural(practiceItems, "practice item"),
    goldItems > 0 && plural(goldItems, "hidden gold item"),
    excludedRaters > 0 && `the labels of ${plural(excludedRaters, "excluded rater")}`,
  ];
  return [
    keptOut.some(Boolean) && `The figures leave out ${listed(keptOut)}.`,
    extra.length > 0 &&
      `After a disagreement, one more annotator labelled ${plural(disputed, TASK_INFO[campaign.task].unit)}; the ${plural(extra.length, "extra label")} informed decisions, but neither agreement nor the total above.`,
    machines > 0 &&
      `The labels of ${plural(machines, "machine rater")} were kept out of agreement and of votes.`,
  ];
}

const OUTCOMES: Record<Basis, string> = {
  adjudicated: "received a final decision in adjudication",
  unanimous: "had no dissent",
  majority: "had a majority on every question",
  split: "had a question without a majority",
  incomplete: "had too few labels for a decision",
  written: "had only free text to collect",
};

function decisionSentences({ campaign, items }: StudyFacts, votes: LabelRow[]): Sentence[] {
  const { unit } = TASK_INFO[campaign.task];
  const outcomeOf = ({ basis, questions }: ItemState): string =>
    basis === "unanimous" && questions.some((asked) => asked.basis !== "written" && asked.votes < 2)
      ? "rested on a single label for some or all questions"
      : OUTCOMES[basis];
  const ordered = [...BASES].reverse().flatMap((basis) => items.filter((item) => item.basis === basis));
  const parts = [...groupBy(ordered, outcomeOf)].map(
    ([outcome, some]) => `${plural(some.length, unit)} ${outcome}`,
  );
  const secrets = sumOf(items, ({ missedSecrets }) => missedSecrets.length);
  const counted = votes.filter(({ extra }) => !extra);
  const isLate = counted.some(({ late }) => late);
  return [
    parts.length > 0 && `In the end, ${listed(parts)}.`,
    secrets > 0 && `Adjudication accepted ${plural(secrets, "secret")} that the lists had missed.`,
    counted.length > 0 &&
      campaign.questions.some(({ kind }) => kind !== "text") &&
      items.some(({ basis }) => basis === "adjudicated") &&
      (isLate
        ? "Agreement was computed on the labels as given, some of which came after their item was adjudicated."
        : "Agreement was computed on the labels as given, before adjudication."),
  ];
}

function countRaters(rows: readonly LabelRow[]): number {
  return new Set(rows.map(({ annotator }) => annotator)).size;
}

function wasOrWere(count: number): string {
  return count === 1 ? "was" : "were";
}

function listed(parts: Sentence[]): string {
  return new Intl.ListFormat("en-GB").format(parts.filter((part) => part !== false));
}

function agreementSentence({ campaign, agreement, interval: unit }: StudyFacts): Sentence {
  if (agreement.size === 0) return false;
  const parts = measuredQuestions(campaign.questions).flatMap((asked) => {
    const measured = asked.option === null && agreement.get(asked.key);
    if (!measured || measured.percent_agreement.value === null) return [];
    const main = mainAlpha(measured);
    const { value, kind } = main;
    const alpha = value === null ? "undefined, as only one label was used," : withBrackets(value, main);
    return `${alpha} for ${nameInSentence(campaign, asked)} (${kind}, raw agreement ${formatPercent(measured.percent_agreement.value)})`;
  });
  const intervals = `, with 95% intervals${unit === "scenario" ? " clustered by scenario" : ""} in brackets,`;
  return parts.length === 0
    ? "No question had two labels that count, so agreement could not be measured."
    : `Krippendorff's α${parts.some((part) => /^\S+ \[/.test(part)) ? intervals : ""} was ${listed(parts)}.`;
}
