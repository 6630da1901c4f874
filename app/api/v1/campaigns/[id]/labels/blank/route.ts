import { defineRoute } from "@/app/_lib/define-route";
import { download } from "@/app/_lib/download";
import { downloadBlankSheet } from "@/lib/use-cases/campaigns/labels/export-labels";

export const GET = defineRoute({
  summary: "A campaign's questions as a sheet for an outside rater to fill in",
  useCase: downloadBlankSheet,
  output: "text/csv",
  respond: ({ fileName, mediaType, text }) => download(fileName, mediaType, text),
});
