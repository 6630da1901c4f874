import { defineRoute } from "@/app/_lib/define-route";
import { importReportSchema } from "@/lib/core/imports/report";
import { importUrl } from "@/lib/use-cases/imports/start-import";
import { respondToImport } from "../respond";

export const POST = defineRoute({
  summary: "Fetch a file or an archive from a URL, and import it",
  useCase: importUrl,
  output: importReportSchema,
  respond: respondToImport,
});
