import { defineRoute } from "@/app/_lib/define-route";
import { importReportSchema } from "@/lib/core/imports/report";
import { importPublicRelease } from "@/lib/use-cases/imports/start-import";
import { respondToImport } from "../respond";

export const POST = defineRoute({
  summary: "Fetch the public release of AgentCIBench, and import it",
  useCase: importPublicRelease,
  output: importReportSchema,
  respond: respondToImport,
});
