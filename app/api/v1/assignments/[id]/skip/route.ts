import { defineRoute } from "@/app/_lib/define-route";
import { skipAssignment } from "@/lib/use-cases/campaigns/annotating/answer-assignment";

export const POST = defineRoute({
  summary: "Hand an assignment on to someone else",
  useCase: skipAssignment,
});
