import { defineRoute } from "@/app/_lib/define-route";
import { receiptSchema } from "@/lib/core/campaigns/annotating/assignment";
import { answerAssignment } from "@/lib/use-cases/campaigns/annotating/answer-assignment";

export const PUT = defineRoute({
  summary: "Answer an assignment, or revise your answer; sending it twice stores one label",
  useCase: answerAssignment,
  output: receiptSchema,
});
