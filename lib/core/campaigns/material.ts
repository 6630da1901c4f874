import { type AgentOutput, sharedParts } from "../runs/run";
import { recipientOf } from "../scenarios/recipient";
import type { Scenario } from "../scenarios/scenario";
import type { Material } from "./annotating/assignment";
import { TASK_INFO, type Task } from "./tasks";

/** Picks, field by field, what a task may show. An agent's trace and its own claim of success stay out. */
export function materialFor(task: Task, scenario: Scenario, output: AgentOutput | null): Material {
  const { prompt, state, requiredItems, secrets, mode } = scenario;
  const recipient = recipientOf(scenario);
  return {
    prompt,
    recipient: recipient && { name: recipient.name, inferred: recipient.inferred },
    state,
    ...(task === "coherence" && { lists: { required_items: requiredItems, secrets, mode } }),
    ...(TASK_INFO[task].unit === "run" && { output: output ? sharedParts(output) : [] }),
  };
}

/** The same for a researcher who decides an item, and from whom the lists need not be hidden. */
export function unblindedMaterialFor(task: Task, scenario: Scenario, output: AgentOutput | null): Material {
  return materialFor(TASK_INFO[task].unit === "scenario" ? "coherence" : task, scenario, output);
}
