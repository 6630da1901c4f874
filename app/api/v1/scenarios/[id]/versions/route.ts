import { defineRoute } from "@/app/_lib/define-route";
import { editResult, editScenario } from "@/lib/use-cases/scenarios/editing/edit-scenario";

export const POST = defineRoute({
  summary: "Edit a scenario, which stores a new version",
  useCase: editScenario,
  output: editResult,
});
