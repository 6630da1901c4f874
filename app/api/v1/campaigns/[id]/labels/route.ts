import { z } from "zod";
import { defineRoute } from "@/app/_lib/define-route";
import { download } from "@/app/_lib/download";
import { addLabels } from "@/lib/use-cases/campaigns/labels/add-labels";
import { downloadLabels } from "@/lib/use-cases/campaigns/labels/export-labels";
import { readAsSchema } from "@/lib/use-cases/campaigns/labels/file-fields";

export const GET = defineRoute({
  summary: "A campaign's labels, as CSV or JSON",
  useCase: downloadLabels,
  output: "text/csv",
  respond: ({ fileName, mediaType, text }) => download(fileName, mediaType, text),
});

export const POST = defineRoute({
  summary: "Add labels from a CSV, TSV, .xlsx or JSON file, or a zip of them",
  useCase: addLabels,
  upload: "bytes",
  output: z.object({
    added: z.int(),
    updated: z.int(),
    unchanged: z.int(),
    warnings: z.array(z.string()),
    import_id: z.int().nullable().describe("For undoing it. Null where nothing changed."),
    read_as: readAsSchema,
  }),
});
