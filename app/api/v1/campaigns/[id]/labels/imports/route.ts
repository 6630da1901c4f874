import { z } from "zod";
import { defineRoute } from "@/app/_lib/define-route";
import { labelImportSchema, listLabelImports } from "@/lib/use-cases/campaigns/labels/undo-label-import";

export const GET = defineRoute({
  summary: "The files whose labels a campaign holds, newest first",
  useCase: listLabelImports,
  output: z.array(labelImportSchema),
});
