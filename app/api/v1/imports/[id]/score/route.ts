import { defineRoute } from "@/app/_lib/define-route";
import { scoredImportSchema, scoreImport } from "@/lib/use-cases/imports/score-import";

export const POST = defineRoute({
  summary: "Score the runs of an import that came without a verdict, with a matcher",
  useCase: scoreImport,
  output: scoredImportSchema,
});
