import { NOTE_NAMES, type Note } from "@/lib/core/notes/note";
import { formatTime } from "@/lib/core/shared/format";
import { forCounts } from "../shared/tables/method";
import type { Column, DataTable, Provenance } from "../shared/tables/table";

/** The runs of one agent or one mode. */
export interface TaggedGroup {
  /** A row id, or a mode's slug. */
  key: string;
  name: string;
  runs: number;
  /** How many of them have each tag, in the order of the tags. */
  tagged: number[];
  wrong: number;
}

export function tagColumn(tag: string): string {
  return `tag_${tag}`;
}

const GROUPINGS = {
  agent: { label: "Agent", id: "row_id" },
  mode: { label: "Failure mode", id: "mode_slug" },
};

export function tagsTable(
  by: keyof typeof GROUPINGS,
  tags: string[],
  groups: TaggedGroup[],
  provenance: Provenance,
): DataTable {
  const { label, id } = GROUPINGS[by];
  return {
    name: `tags-by-${by}`,
    title: `Tagged runs by ${label.toLowerCase()}`,
    columns: [
      { key: by, label, kind: "text" },
      { key: id, label: "Id", kind: "text", dataOnly: true },
      { key: "runs", label: "Runs", kind: "count" },
      ...tags.map((tag): Column => ({ key: tagColumn(tag), label: tag, kind: "count" })),
      { key: "wrong_verdict", label: NOTE_NAMES.wrong_verdict, kind: "count" },
    ],
    rows: groups.map(({ key, name, runs, tagged, wrong }) => ({
      [by]: name,
      [id]: key,
      runs,
      ...Object.fromEntries(tags.map((tag, index) => [tagColumn(tag), tagged[index]])),
      wrong_verdict: wrong,
    })),
    notes: [
      "A run counts under each of its own tags and its scenario's. Only runs that someone read have tags of their own, so these counts are not rates.",
    ],
    provenance: forCounts(provenance),
  };
}

/** `agentNames` go by row id. */
export function notesTable(notes: Note[], agentNames: Map<string, string>): DataTable {
  return {
    name: "notes",
    title: "Every note",
    columns: [
      { key: "subject", label: "On", kind: "text", printOnly: true },
      { key: "id", label: "Id", kind: "text", dataOnly: true },
      { key: "run_id", label: "Run", kind: "text", dataOnly: true },
      { key: "row_id", label: "Row id", kind: "text", dataOnly: true },
      { key: "agent", label: "Agent", kind: "text" },
      { key: "scenario", label: "Scenario", kind: "text" },
      { key: "kind_name", label: "Kind", kind: "text", printOnly: true },
      { key: "kind", label: "Kind", kind: "text", dataOnly: true },
      { key: "text", label: "Text", kind: "text" },
      { key: "scorer", label: "Scorer", kind: "text", dataOnly: true },
      { key: "waiting", label: "Waiting", kind: "text", dataOnly: true },
      { key: "author", label: "By", kind: "text" },
      { key: "written", label: "Written", kind: "text" },
    ],
    rows: notes.map((note) => ({
      subject: subjectOf(note),
      id: note.id,
      run_id: note.runId,
      row_id: note.rowId || null,
      agent: agentNames.get(note.rowId) ?? (note.rowId || null),
      scenario: note.scenarioId,
      kind_name: NOTE_NAMES[note.kind],
      kind: note.kind,
      text: note.text,
      scorer: note.scorer,
      waiting: note.waiting,
      author: note.author,
      written: formatTime(note.createdAt),
    })),
    notes: ["No filter applies to this table."],
    provenance: [],
  };
}

function subjectOf({ rowId, runId, waiting }: Note): string {
  if (waiting) return rowId ? "A removed run" : "A removed scenario";
  return rowId ? `Run ${runId}` : "Scenario";
}
