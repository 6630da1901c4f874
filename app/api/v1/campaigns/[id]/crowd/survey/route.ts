import { defineRoute } from "@/app/_lib/define-route";
import { download } from "@/app/_lib/download";
import { exportSurvey } from "@/lib/use-cases/campaigns/crowd/view-crowd";

export const GET = defineRoute({
  summary: "The participants' survey answers, by pseudonym",
  useCase: exportSurvey,
  output: "text/csv",
  respond: ({ fileName, csv }) => download(fileName, "text/csv", csv),
});
