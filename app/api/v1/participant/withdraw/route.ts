import { defineRoute } from "@/app/_lib/define-route";
import { participationSchema } from "@/lib/core/campaigns/crowd/crowd";
import { withdraw } from "@/lib/use-cases/campaigns/crowd/take-part";

export const POST = defineRoute({
  summary: "Withdraw your consent",
  useCase: withdraw,
  output: participationSchema,
});
