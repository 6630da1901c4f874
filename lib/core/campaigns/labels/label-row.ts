import type { ItemState } from "../item-state";
import { LEFT_EMPTY } from "../questions/answers";
import type { Question } from "../tasks";

/** One rater's counted answers to one item. */
export interface Label {
  itemId: number;
  annotator: string;
  machine: boolean;
  /** `interface`: given in the queue. `imported`: last given by a file. `simulated`: made up, wherever it came from. */
  source: "interface" | "imported" | "simulated";
  /** It came after the item was adjudicated. */
  late: boolean;
  /** Asked for only because the others disagreed. */
  extra: boolean;
  /** In the order of the item's questions. Empty where a file gave none. */
  answers: string[];
  missedSecrets: string[];
  comment: string;
  /** From opening the item to first answering it. Null for an imported label. */
  seconds: number | null;
  guidelineVersion: number;
  labelledAt: Date;
}

/** What one rater answered to one question. What belongs to the whole label repeats on each of its rows. */
export interface LabelRow extends Omit<Label, "answers"> {
  /** What was judged: see `judgedName`. */
  item: string;
  question: Question;
  label: string;
  scenarioId: string;
  runId: number | null;
  /** The required item or secret that the question is about, if any. */
  subject: string | null;
  /** The chance that its item was sampled. */
  probability: number | null;
}

/** A row for each rater and question. */
export function labelRows(items: readonly ItemState[]): LabelRow[] {
  const rows: LabelRow[] = [];
  for (const { name, scenarioId, runId, probability, questions, labels } of items) {
    // Made once, so that every label of an item shares one string.
    const names = questions.map(({ subject }) => judgedName(name, subject));
    for (const { answers, ...given } of labels) {
      questions.forEach(({ question, subject }, index) => {
        const [item, label] = [names[index] as string, answers[index]];
        if (label && label !== LEFT_EMPTY)
          rows.push({ item, question, label, scenarioId, runId, subject, probability, ...given });
      });
    }
  }
  return rows;
}

/** A campaign item's name, the same in every database: the scenario's id, then for a run its agent and fingerprint. */
export function itemName(scenarioId: string, run?: { rowId: string; fingerprint: string }): string {
  return run ? `${scenarioId}@${run.rowId}.${run.fingerprint.slice(0, 8)}` : scenarioId;
}

/** The `item` of exports and statistics: an item's name, plus the listed item where the question is about one. */
export function judgedName(name: string, subject: string | null): string {
  return subject === null ? name : `${name} :: ${subject}`;
}
