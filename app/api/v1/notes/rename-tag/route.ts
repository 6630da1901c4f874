import { defineRoute } from "@/app/_lib/define-route";
import { changedNotes, renameTag } from "@/lib/use-cases/notes/change-notes";

export const POST = defineRoute({
  summary: "Rename a private tag, or merge it into another",
  useCase: renameTag,
  output: changedNotes,
});
