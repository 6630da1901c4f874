import { defineRoute } from "@/app/_lib/define-route";
import { noteRecords, notesSchema } from "@/lib/formats/notes/api";
import { addScenarioNote } from "@/lib/use-cases/notes/add-note";
import { viewScenarioNotes } from "@/lib/use-cases/notes/view-notes";

export const GET = defineRoute({
  summary: "Researchers' notes on a scenario",
  useCase: viewScenarioNotes,
  output: notesSchema,
  respond: ({ notes }) => noteRecords(notes),
});

export const POST = defineRoute({
  summary: "Tag a scenario, or comment on it",
  useCase: addScenarioNote,
  output: notesSchema,
  respond: noteRecords,
});
