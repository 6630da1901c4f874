import { defineRoute } from "@/app/_lib/define-route";
import { queueSchema } from "@/lib/core/campaigns/annotating/assignment";
import { viewQueue } from "@/lib/use-cases/campaigns/annotating/list-queues";

export const GET = defineRoute({
  summary: "The guidelines of a campaign that you are in, and your progress",
  useCase: viewQueue,
  output: queueSchema,
});
