import { z } from "zod";
import { defineRoute } from "@/app/_lib/define-route";
import { checkHealth } from "@/lib/use-cases/system/upkeep";

export const GET = defineRoute({
  summary: "200 once the database answers",
  useCase: checkHealth,
  output: z.object({ status: z.literal("ok") }),
});
