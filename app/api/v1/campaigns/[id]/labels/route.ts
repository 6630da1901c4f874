import { z } from "zod";
import { defineRoute } from "@/app/_lib/define-route";
import { download } from "@/app/_lib/download";
import { addLabels } from "@/lib/use-cases/campaigns/labels/add-labels";
import { downloadLabels } from "@/lib/use-cases/campaigns/labels/export-labels";

export const GET = defineRoute({
  summary: "A campaign's labels, as CSV or JSON",
  useCase: downloadLabels,
  output: "text/csv",
  respond: ({ fileName, mediaType, text }) => download(fileName, mediaType, text),
});

export const POST = defineRoute({
  summary: "Add labels from a CSV, TSV, .xlsx or Label Studio file",
  useCase: addLabels,
  upload: "bytes",
  output: z.object({
    added: z.int(),
    updated: z.int(),
    unchanged: z.int(),
    warnings: z.array(z.string()),
    import_id: z.int().nullable().describe("For undoing it. Null where nothing changed."),
  }),
});
