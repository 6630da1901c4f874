import { defineRoute } from "@/app/_lib/define-route";
import { downloadScenarios } from "@/lib/use-cases/exports/download-lists";
import { respond } from "../respond";

export const GET = defineRoute({
  summary: "Every scenario that matches, with its findings and notes, as CSV or JSON Lines",
  useCase: downloadScenarios,
  output: "text/csv",
  respond,
});
