import { decide, type ItemDecision, weakestBasis } from "./adjudication/decision";
import type { ItemQuestion } from "./item-questions";
import type { Label } from "./labels/label-row";

/** A scenario or run that a campaign asks about. */
export interface AskedItem
  extends Pick<ItemDecision, "name" | "scenarioId" | "versionId" | "runId" | "probability"> {
  id: number;
  questions: ItemQuestion[];
}

/** One adjudication of an item. */
export interface Ruling {
  id: number;
  answers: string[];
  missedSecrets: string[];
  reason: string;
  author: string | null;
  createdAt: Date;
}

/** Where an item stands. Every page, file and sentence about an item reads this. */
export interface ItemState extends ItemDecision {
  /** The labels that count, and those of machine raters. */
  labels: Label[];
  /** Newest first. The first is the final decision. */
  rulings: Ruling[];
}

/** Machines have no vote. An extra label has one, but does not stand in for a label that the overlap asks for. */
export function itemState(item: AskedItem, overlap: number, labels: Label[], rulings: Ruling[]): ItemState {
  const { id: itemId, name, scenarioId, versionId, runId, probability } = item;
  const [final] = rulings;
  const voters = labels.filter(({ machine }) => !machine);
  const isShort = (index: number): boolean =>
    voters.filter(({ extra, answers }) => !extra && answers[index]).length < overlap;
  const questions = decide(
    item.questions,
    voters.map(({ answers }) => answers),
    final?.answers,
  ).map((asked, index) => (!final && isShort(index) ? { ...asked, basis: "incomplete" as const } : asked));
  const basis = final ? "adjudicated" : weakestBasis(questions);
  return {
    itemId,
    name,
    scenarioId,
    versionId,
    runId,
    probability,
    labels,
    rulings,
    questions,
    basis,
    complete: basis !== "incomplete",
    labelCount: voters.length,
    missedSecrets: final?.missedSecrets ?? [],
    proposedSecrets: [...new Set(voters.flatMap(({ missedSecrets }) => missedSecrets))],
  };
}

/** Whether anyone has voted on the item, or decided it. */
export function isBegun({ labelCount, rulings }: ItemState): boolean {
  return labelCount > 0 || rulings.length > 0;
}
