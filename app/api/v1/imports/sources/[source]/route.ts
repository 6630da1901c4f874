import { defineRoute } from "@/app/_lib/define-route";
import { importReportSchema } from "@/lib/core/imports/report";
import { importNamedSource } from "@/lib/use-cases/imports/start-import";
import { respondToImport } from "../../respond";

export const POST = defineRoute({
  summary: "Fetch a public benchmark by its name, and import it",
  useCase: importNamedSource,
  output: importReportSchema,
  respond: respondToImport,
});
