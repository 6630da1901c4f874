import { defineRoute } from "@/app/_lib/define-route";
import { samplesChoiceSchema, setSamples } from "@/lib/use-cases/leaderboard/agents/set-samples";

export const PUT = defineRoute({
  summary: "Count a row's re-runs as samples, or take that back",
  useCase: setSamples,
  output: samplesChoiceSchema,
});
