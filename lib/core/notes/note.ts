export const NOTE_KINDS = ["tag", "comment", "wrong_verdict"] as const;
export type NoteKind = (typeof NOTE_KINDS)[number];

export const NOTE_NAMES: Record<NoteKind, string> = {
  tag: "Private tag",
  comment: "Comment",
  wrong_verdict: "Verdict marked wrong",
};

export const LONGEST_TAG = 60;
export const LONGEST_COMMENT = 5000;

export interface Note {
  id: number;
  kind: NoteKind;
  /** The tag, the comment, or why the verdict is wrong. */
  text: string;
  scenarioId: string;
  /** Of the run's agent. Empty for a note on the scenario itself. */
  rowId: string;
  /** Null for a note on the scenario, and while the run is not stored. */
  runId: number | null;
  /** Its run or scenario has been removed, and may be imported again. */
  waiting: boolean;
  /** For `wrong_verdict`: whose verdict it was, and what it said. */
  scorer: string | null;
  utility: boolean | null;
  leaked: boolean | null;
  /** A user's name; null for the command line. */
  author: string | null;
  createdAt: Date;
}

/** What the lists of runs and of scenarios take from researchers alone, under their names in the URL. */
export interface NoteFilters {
  private_tag?: string;
  noted?: NoteKind | "any" | "none";
}

/** One spelling for each tag, so that "Over  Share" and "over share" are counted together. */
export function spellTag(text: string): string {
  return text.normalize("NFC").toLowerCase().replace(/\s+/g, " ").trim();
}

/** Several tags can be typed at once, with commas between them. */
export function tagsIn(text: string): string[] {
  return [...new Set(text.split(/[,，、]/).map(spellTag))].filter((tag) => tag !== "");
}

export function ofKind(notes: readonly Note[], kind: NoteKind): Note[] {
  return notes.filter((note) => note.kind === kind);
}

/** A run's own notes, and the tags that it has from its scenario. */
export function notesOfRun(notes: readonly Note[], run: { runId: number; scenarioId: string }): Note[] {
  return notes.filter(({ runId, rowId, kind, scenarioId }) =>
    rowId === "" ? kind === "tag" && scenarioId === run.scenarioId : runId === run.runId,
  );
}

/** One for each digit but 0. */
const TAG_KEYS = 9;

/** The tag on each key. A tag keeps the key that it had `before`, whichever others come and go. */
export function assignKeys(before: readonly (string | null)[], tags: readonly string[]): (string | null)[] {
  const fresh = tags.filter((tag) => !before.includes(tag));
  return Array.from(
    { length: TAG_KEYS },
    (_, key) => tags.find((tag) => tag === before[key]) ?? fresh.shift() ?? null,
  );
}
