import { defineRoute } from "@/app/_lib/define-route";
import { admissionSchema, resumeParticipation } from "@/lib/use-cases/campaigns/crowd/join";

export const POST = defineRoute({
  summary: "Get a new key in place of a lost one, which opens no earlier answer",
  useCase: resumeParticipation,
  output: admissionSchema,
});
