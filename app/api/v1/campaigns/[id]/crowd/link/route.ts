import { defineRoute } from "@/app/_lib/define-route";
import { renewLink, revokeLink } from "@/lib/use-cases/campaigns/crowd/set-up-crowd";
import { crowdSettingsSchema } from "@/lib/use-cases/campaigns/crowd/view-crowd";

export const POST = defineRoute({
  summary: "Make a new link in place of the old one",
  useCase: renewLink,
  output: crowdSettingsSchema,
});

export const DELETE = defineRoute({
  summary: "Revoke the link; those who have joined go on",
  useCase: revokeLink,
  output: crowdSettingsSchema,
});
