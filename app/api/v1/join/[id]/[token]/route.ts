import { defineRoute } from "@/app/_lib/define-route";
import { admissionSchema, joinCrowd } from "@/lib/use-cases/campaigns/crowd/join";

export const POST = defineRoute({
  summary: "Consent, and join a campaign by its link",
  useCase: joinCrowd,
  output: admissionSchema,
});
