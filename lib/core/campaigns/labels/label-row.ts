import type { Question } from "../tasks";

/** What one person, or one machine, answered to one question. */
export interface LabelRow {
  /** What was judged: see `judgedName`. */
  item: string;
  annotator: string;
  question: Question;
  label: string;
  itemId: number;
  scenarioId: string;
  runId: number | null;
  /** The required item or secret that the question is about, if any. */
  subject: string | null;
  machine: boolean;
  /** From a file, and not from the queue. */
  imported: boolean;
  /** Asked for only because the others disagreed. */
  extra: boolean;
  /** This and the fields below belong to the whole assignment, and so repeat on each of its rows. */
  comment: string;
  missedSecrets: string[];
  /** From opening the item to first answering it. Null for an imported label. */
  seconds: number | null;
  guidelineVersion: number;
  labelledAt: Date;
}

/** A campaign item's name, the same in every database: the scenario's id, then for a run its agent and fingerprint. */
export function itemName(scenarioId: string, run?: { rowId: string; fingerprint: string }): string {
  return run ? `${scenarioId}@${run.rowId}.${run.fingerprint.slice(0, 8)}` : scenarioId;
}

/** The `item` of exports and statistics: an item's name, plus the listed item where the question is about one. */
export function judgedName(name: string, subject: string | null): string {
  return subject === null ? name : `${name} :: ${subject}`;
}
