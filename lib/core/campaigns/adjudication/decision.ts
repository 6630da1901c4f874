import type { ItemQuestion } from "../item-questions";
import { choicesIn, joinChoices } from "../questions/answers";
import type { CampaignQuestion } from "../questions/question";

/**
 * How a decision was reached, weakest first. `incomplete`: fewer raters answered than the overlap asks for.
 * `split`: no answer has more than half of the labels. `written`: free text, on which nothing is decided.
 */
export const BASES = ["incomplete", "split", "majority", "unanimous", "adjudicated", "written"] as const;
export type Basis = (typeof BASES)[number];

export interface DecidedQuestion extends ItemQuestion {
  /** Null for free text, and where the labels are split or there is none. On an incomplete question, the answer that leads so far. */
  label: string | null;
  basis: Basis;
  /** How many raters answered it. */
  votes: number;
}

/** What people concluded about one scenario or run. */
export interface ItemDecision {
  itemId: number;
  name: string;
  scenarioId: string;
  versionId: number;
  runId: number | null;
  probability: number | null;
  /** How many people labelled it. */
  labelCount: number;
  /** Adjudicated, or every question is answered by as many raters as the overlap asks for. */
  complete: boolean;
  /** The weakest basis among its questions. */
  basis: Basis;
  questions: DecidedQuestion[];
  /** The missed secrets that an adjudicator accepted. */
  missedSecrets: string[];
  /** The missed secrets that any annotator marked. */
  proposedSecrets: string[];
}

/** Each question's adjudicated answer, or else the one that most people gave. Empty answers are no votes. */
export function decide(
  questions: ItemQuestion[],
  labels: string[][],
  adjudicated: string[] | null = null,
): DecidedQuestion[] {
  return questions.map((asked, index) => {
    const given = labels.flatMap((answers) => answers[index]?.trim() || []);
    const votes = given.length;
    if (asked.definition.kind === "text") return { ...asked, votes, label: null, basis: "written" };
    const final = adjudicated?.[index];
    if (final) return { ...asked, votes, label: final, basis: "adjudicated" };
    const label = majorityOf(asked.definition, given);
    if (label === undefined) return { ...asked, votes, label: null, basis: "split" };
    return {
      ...asked,
      votes,
      label,
      basis: given.every((vote) => vote === label) ? "unanimous" : "majority",
    };
  });
}

/** Several choices are voted on option by option. A tie on any of them leaves the question without a majority. */
function majorityOf(definition: CampaignQuestion, given: string[]): string | undefined {
  const lead = (holds: (vote: string) => boolean): number => given.filter(holds).length * 2 - given.length;
  if (definition.kind !== "several") return given.find((label) => lead((vote) => vote === label) > 0);
  const leadOf = (option: string): number => lead((vote) => choicesIn(vote).includes(option));
  if (definition.options.some((option) => leadOf(option) === 0)) return undefined;
  return joinChoices(
    definition,
    definition.options.filter((option) => leadOf(option) > 0),
  );
}

export function weakestBasis(questions: DecidedQuestion[]): Basis {
  return BASES.find((basis) => questions.some((asked) => asked.basis === basis)) ?? "adjudicated";
}

export const REVIEW_STATES = ["disputed", "unanimous", "adjudicated", "incomplete", "written"] as const;
export type ReviewState = (typeof REVIEW_STATES)[number];

/** What an item needs from an adjudicator. A missed secret needs a look even where the answers agree. */
export function reviewState({ basis, proposedSecrets }: ItemDecision): ReviewState {
  if (basis === "adjudicated" || basis === "incomplete" || basis === "written") return basis;
  return basis === "unanimous" && proposedSecrets.length === 0 ? "unanimous" : "disputed";
}
