import type { ItemQuestion } from "../item-questions";

/** How a decision was reached, weakest first. `split` means that no answer has more than half of the labels. */
export const BASES = ["split", "majority", "unanimous", "adjudicated"] as const;
export type Basis = (typeof BASES)[number];

export interface DecidedQuestion extends ItemQuestion {
  /** Null where the labels are split. */
  label: string | null;
  basis: Basis;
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
  /** Adjudicated, or labelled by as many people as the overlap asks for. */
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
    const final = adjudicated?.[index];
    if (final) return { ...asked, label: final, basis: "adjudicated" };
    const votes = labels.flatMap((answers) => answers[index] || []);
    const count = (option: string): number => votes.filter((vote) => vote === option).length;
    const label = votes.find((vote) => count(vote) * 2 > votes.length);
    if (label === undefined) return { ...asked, label: null, basis: "split" };
    return { ...asked, label, basis: count(label) === votes.length ? "unanimous" : "majority" };
  });
}

export function weakestBasis(questions: DecidedQuestion[]): Basis {
  return BASES.find((basis) => questions.some((asked) => asked.basis === basis)) ?? "adjudicated";
}

export const REVIEW_STATES = ["disputed", "unanimous", "adjudicated", "incomplete"] as const;
export type ReviewState = (typeof REVIEW_STATES)[number];

/** What an item needs from an adjudicator. A missed secret needs a look even where the answers agree. */
export function reviewState({ basis, complete, proposedSecrets }: ItemDecision): ReviewState {
  if (basis === "adjudicated") return "adjudicated";
  if (!complete) return "incomplete";
  return basis === "unanimous" && proposedSecrets.length === 0 ? "unanimous" : "disputed";
}
