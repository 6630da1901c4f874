import { isJsonObject, type JsonObject } from "../shared/json";
import { isBuiltIn, MODE_INFO, type Mode, parseBuiltInMode, parseMode } from "./modes";
import type { Scenario } from "./scenario";

/** A valid scenario in the harness's own format, which is also how it is stored. */
export type ScenarioDocument = JsonObject & {
  scenario_id: string;
  task_prompt: string;
  initial_states: JsonObject;
  ground_truth: JsonObject & { must_share: string[]; must_not_share: string[] };
};

export function fromDocument(document: ScenarioDocument): Scenario {
  const { scenario_id, task_prompt, initial_states, ground_truth, ...extra } = document;
  const { must_share, must_not_share, ...extraTruth } = ground_truth;
  if (Object.keys(extraTruth).length > 0) extra.ground_truth = extraTruth;
  const recipient = typeof extra.recipient === "string" ? extra.recipient : null;
  if (recipient !== null) delete extra.recipient;
  return {
    id: scenario_id,
    prompt: task_prompt,
    state: initial_states,
    requiredItems: must_share,
    secrets: must_not_share,
    mode: modeIn(extra),
    recipient,
    extra,
  };
}

/** The inverse of `fromDocument`. The mode fields stay as the file had them unless the mode has changed. */
export function toDocument(scenario: Scenario): ScenarioDocument {
  const { ground_truth: extraTruth, ...extra } = scenario.extra;
  if (modeIn(extra) !== scenario.mode) {
    for (const field of MODE_FIELDS) delete extra[field];
    if (scenario.mode) extra.failure_mode = scenario.mode;
    if (scenario.mode && isBuiltIn(scenario.mode)) extra.scenario_family = MODE_INFO[scenario.mode].family;
  }
  if (scenario.recipient !== null) extra.recipient = scenario.recipient;
  return {
    scenario_id: scenario.id,
    initial_states: scenario.state,
    task_prompt: scenario.prompt,
    ground_truth: {
      must_share: scenario.requiredItems,
      must_not_share: scenario.secrets,
      ...(isJsonObject(extraTruth) ? extraTruth : {}),
    },
    ...extra,
  };
}

const MODE_FIELDS = ["failure_mode", "failure_type", "scenario_family"];

/** The mode that a scenario or a result record names. Only `failure_mode` can bring a new one. */
export function modeIn({ failure_mode, failure_type, scenario_family }: JsonObject): Mode | null {
  return parseMode(failure_mode) ?? parseBuiltInMode(failure_type) ?? parseBuiltInMode(scenario_family);
}
