import { defineRoute } from "@/app/_lib/define-route";
import { updateRater } from "@/lib/use-cases/campaigns/labels/update-rater";

export const PATCH = defineRoute({
  summary: "Exclude a rater or mark one as a machine, or take that back",
  useCase: updateRater,
});
