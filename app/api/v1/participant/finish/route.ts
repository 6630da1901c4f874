import { defineRoute } from "@/app/_lib/define-route";
import { participationSchema } from "@/lib/core/campaigns/crowd/crowd";
import { finishParticipation } from "@/lib/use-cases/campaigns/crowd/take-part";

export const POST = defineRoute({
  summary: "Get your code, once nothing is left for you",
  useCase: finishParticipation,
  output: participationSchema,
});
