import { z } from "zod";
import { defineRoute } from "@/app/_lib/define-route";
import { acceptUnanimous } from "@/lib/use-cases/campaigns/adjudication/adjudicate";

export const POST = defineRoute({
  summary: "Accept every unanimous item",
  useCase: acceptUnanimous,
  output: z.object({ accepted: z.number() }),
});
