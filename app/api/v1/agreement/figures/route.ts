import { z } from "zod";
import { defineRoute } from "@/app/_lib/define-route";
import { viewFile } from "@/lib/use-cases/agreement/files/view-file";
import { previewSchema } from "@/lib/use-cases/campaigns/labels/preview-labels";

export const POST = defineRoute({
  summary: "How a label file is read, with the tables and figures of its agreement",
  useCase: viewFile,
  upload: "bytes",
  output: previewSchema.extend({
    figures: z.unknown().describe("What the page draws. Its fields may change."),
  }),
});
