import { defineRoute } from "@/app/_lib/define-route";
import { participationSchema } from "@/lib/core/campaigns/crowd/crowd";
import { answerSurvey } from "@/lib/use-cases/campaigns/crowd/take-part";

export const PUT = defineRoute({
  summary: "Answer the survey; any question may be left out",
  useCase: answerSurvey,
  output: participationSchema,
});
