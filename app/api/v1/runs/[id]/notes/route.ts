import { defineRoute } from "@/app/_lib/define-route";
import { noteRecords, notesSchema } from "@/lib/formats/notes/api";
import { addRunNote } from "@/lib/use-cases/notes/add-note";
import { viewRunNotes } from "@/lib/use-cases/notes/view-notes";

export const GET = defineRoute({
  summary: "Researchers' notes on a run and on its scenario",
  useCase: viewRunNotes,
  output: notesSchema,
  respond: ({ notes }) => noteRecords(notes),
});

export const POST = defineRoute({
  summary: "Tag a run, comment on it, or mark its verdict as wrong",
  useCase: addRunNote,
  output: notesSchema,
  respond: noteRecords,
});
