import { defineRoute } from "@/app/_lib/define-route";
import { changedNotes, removeWaitingNotes } from "@/lib/use-cases/notes/change-notes";

export const DELETE = defineRoute({
  summary: "Remove the notes whose run or scenario is gone",
  useCase: removeWaitingNotes,
  output: changedNotes,
});
