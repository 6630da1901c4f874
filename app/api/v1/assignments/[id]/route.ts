import { defineRoute } from "@/app/_lib/define-route";
import { assignmentSchema } from "@/lib/core/campaigns/annotating/assignment";
import { viewAssignment } from "@/lib/use-cases/campaigns/annotating/next-assignment";

export const GET = defineRoute({
  summary: "One of your own assignments, with your answer",
  useCase: viewAssignment,
  output: assignmentSchema,
});
