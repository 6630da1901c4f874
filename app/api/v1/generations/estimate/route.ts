import { defineRoute } from "@/app/_lib/define-route";
import { generationEstimateSchema } from "@/lib/use-cases/generations/plan-generation";
import { estimateGeneration } from "@/lib/use-cases/generations/start-generation";

export const POST = defineRoute({
  summary: "Count a search's calls and check its seeds, without starting it",
  useCase: estimateGeneration,
  output: generationEstimateSchema,
});
