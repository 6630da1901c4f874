import { defineRoute } from "@/app/_lib/define-route";
import { rescoreScenario, scenarioRescore } from "@/lib/use-cases/scoring/rescore-scenario";

export const POST = defineRoute({
  summary: "Update the verdicts on a scenario's runs for its edited item lists, keeping the old verdicts",
  useCase: rescoreScenario,
  output: scenarioRescore,
});
