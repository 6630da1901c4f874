import { defineRoute } from "@/app/_lib/define-route";
import { download } from "@/app/_lib/download";
import { exportPayments } from "@/lib/use-cases/campaigns/crowd/view-crowd";

export const GET = defineRoute({
  summary: "The sheet for payment, with each participant's ids, work and status",
  useCase: exportPayments,
  output: "text/csv",
  respond: ({ fileName, csv }) => download(fileName, "text/csv", csv),
});
