import { z } from "zod";
import { NOTE_KINDS, type Note } from "@/lib/core/notes/note";

const noteSchema = z.object({
  id: z.int(),
  kind: z.enum(NOTE_KINDS),
  text: z.string(),
  scenario_id: z.string(),
  run_id: z.int().nullable().describe("Null for a note on the scenario."),
  scorer: z.string().nullable().describe("Whose verdict is marked wrong."),
  author: z.string().nullable(),
  created_at: z.iso.datetime(),
});

export const notesSchema = z.object({ items: z.array(noteSchema) });

export function noteRecords(notes: Note[]): z.infer<typeof notesSchema> {
  return {
    items: notes.map(({ id, kind, text, scenarioId, runId, scorer, author, createdAt }) => ({
      id,
      kind,
      text,
      scenario_id: scenarioId,
      run_id: runId,
      scorer,
      author,
      created_at: createdAt.toISOString(),
    })),
  };
}
