import { defineRoute } from "@/app/_lib/define-route";
import { downloadRuns } from "@/lib/use-cases/exports/download-lists";
import { respond } from "../respond";

export const GET = defineRoute({
  summary: "Every run that matches, with its verdict and notes, as CSV or JSON Lines",
  useCase: downloadRuns,
  output: "text/csv",
  respond,
});
