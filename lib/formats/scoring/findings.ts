import { z } from "zod";
import type { Finding } from "@/lib/core/scenarios/checks/finding";
import { CHECK_RULE_KEYS } from "@/lib/core/scenarios/checks/rules";

export const findingSchema = z.object({
  scenario_id: z.string(),
  rule: z.enum(CHECK_RULE_KEYS),
  message: z.string(),
  path: z.string().describe("The field of the scenario file that holds the text concerned."),
  text: z.string(),
  other_scenario_id: z.string().optional(),
});

/** A finding as `leakboard check --json` and the API give it. */
export function findingJson(scenarioId: string, finding: Finding): z.output<typeof findingSchema> {
  const { rule, message, path, excerpt, otherScenarioId } = finding;
  return {
    scenario_id: scenarioId,
    rule,
    message,
    path,
    text: excerpt.text,
    other_scenario_id: otherScenarioId,
  };
}
