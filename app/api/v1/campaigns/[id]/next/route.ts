import { defineRoute } from "@/app/_lib/define-route";
import { assignmentSchema } from "@/lib/core/campaigns/annotating/assignment";
import { nextAssignment } from "@/lib/use-cases/campaigns/annotating/next-assignment";

export const POST = defineRoute({
  summary: "Your current assignment, or a new one; 204 when nothing is left for you",
  useCase: nextAssignment,
  output: assignmentSchema,
});
