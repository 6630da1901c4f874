import { defineRoute } from "@/app/_lib/define-route";
import { eraseParticipant } from "@/lib/use-cases/campaigns/crowd/manage-participants";

export const DELETE = defineRoute({
  summary: "Erase a participant and all that they gave, for good",
  useCase: eraseParticipant,
});
