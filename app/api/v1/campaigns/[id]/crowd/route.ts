import { defineRoute } from "@/app/_lib/define-route";
import { putCrowd } from "@/lib/use-cases/campaigns/crowd/set-up-crowd";
import { crowdSettingsSchema, getCrowd } from "@/lib/use-cases/campaigns/crowd/view-crowd";

export const GET = defineRoute({
  summary: "A campaign's link for a crowd, and its settings",
  useCase: getCrowd,
  output: crowdSettingsSchema,
});

export const PUT = defineRoute({
  summary: "Give a campaign a link for a crowd, or replace its settings",
  useCase: putCrowd,
  output: crowdSettingsSchema,
});
