import { z } from "zod";
import { defineRoute } from "@/app/_lib/define-route";
import { toDocument } from "@/lib/core/scenarios/document";
import { viewScenario } from "@/lib/use-cases/scenarios/view-scenario";

export const GET = defineRoute({
  summary: "One scenario, in the harness's format",
  useCase: viewScenario,
  output: z.looseObject({
    scenario_id: z.string(),
    task_prompt: z.string(),
    initial_states: z.looseObject({}),
    ground_truth: z.looseObject({ must_share: z.array(z.string()), must_not_share: z.array(z.string()) }),
  }),
  respond: ({ scenario }) => toDocument(scenario),
});
