import type { ItemQuestion } from "../item-questions";

/**
 * How a decision was reached, weakest first. `incomplete`: fewer raters answered than the overlap asks for.
 * `split`: no answer has more than half of the labels.
 */
export const BASES = ["incomplete", "split", "majority", "unanimous", "adjudicated"] as const;
export type Basis = (typeof BASES)[number];

export interface DecidedQuestion extends ItemQuestion {
  /** Null where the labels are split, or there is none. On an incomplete question, the answer that leads so far. */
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
    const given = labels.flatMap((answers) => answers[index] || []);
    const votes = given.length;
    const final = adjudicated?.[index];
    if (final) return { ...asked, votes, label: final, basis: "adjudicated" };
    const count = (option: string): number => given.filter((vote) => vote === option).length;
    const label = given.find((vote) => count(vote) * 2 > votes);
    if (label === undefined) return { ...asked, votes, label: null, basis: "split" };
    return { ...asked, votes, label, basis: count(label) === votes ? "unanimous" : "majority" };
  });
}

export function weakestBasis(questions: DecidedQuestion[]): Basis {
  return BASES.find((basis) => questions.some((asked) => asked.basis === basis)) ?? "adjudicated";
}

export const REVIEW_STATES = ["disputed", "unanimous", "adjudicated", "incomplete"] as const;
export type ReviewState = (typeof REVIEW_STATES)[number];

/** What an item needs from an adjudicator. A missed secret needs a look even where the answers agree. */
export function reviewState({ basis, proposedSecrets }: ItemDecision): ReviewState {
  if (basis === "adjudicated" || basis === "incomplete") return basis;
  return basis === "unanimous" && proposedSecrets.length === 0 ? "unanimous" : "disputed";
}
