import { defineRoute } from "@/app/_lib/define-route";
import { answerAndGoOn, onwardSchema } from "@/lib/use-cases/campaigns/annotating/answer-and-go-on";

export const PUT = defineRoute({
  summary: "Answer an assignment, or revise your answer; sending it twice stores one label",
  useCase: answerAndGoOn,
  output: onwardSchema,
});
