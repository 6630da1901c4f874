import { defineRoute } from "@/app/_lib/define-route";
import { participationSchema } from "@/lib/core/campaigns/crowd/crowd";
import { viewParticipation } from "@/lib/use-cases/campaigns/crowd/take-part";

export const GET = defineRoute({
  summary: "Where you stand as a participant",
  useCase: viewParticipation,
  output: participationSchema,
});
