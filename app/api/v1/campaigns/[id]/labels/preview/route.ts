import { defineRoute } from "@/app/_lib/define-route";
import { previewLabels, previewSchema } from "@/lib/use-cases/campaigns/labels/preview-labels";

export const POST = defineRoute({
  summary: "See how a label file would be read into a campaign, without storing it",
  useCase: previewLabels,
  upload: "bytes",
  output: previewSchema,
});
