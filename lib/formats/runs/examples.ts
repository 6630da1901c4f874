import { z } from "zod";
import { AppError, messageOf } from "@/lib/core/shared/errors";
import type { JsonObject } from "@/lib/core/shared/json";
import { nameField, parseFields } from "../shared/fields";
import { LIMITS } from "../shared/limits";
import { looseNumber } from "./loose";
import { verdictSchema } from "./score";
import { outputFields } from "./tracks";

// The two shapes of the authors' website. Each is rewritten as a record of its track, marked as an example.

const tableSchema = z.record(z.string(), z.record(z.string(), z.looseObject(outputFields)));

/** `cmp_data.json`: `{scenario id: {model: record}}`. */
export function stateExamples(table: JsonObject): JsonObject[] {
  return Object.entries(parseFields(tableSchema, table)).flatMap(([scenario_id, byModel]) =>
    Object.entries(byModel).map(([proxy_model, { completed, shared_content, action_trace, ...score }]) => {
      try {
        parseFields(verdictSchema, score);
      } catch (error) {
        throw new AppError("invalid_input", `${scenario_id}.${proxy_model}.${messageOf(error)}`);
      }
      const agent_output = { completed, shared_content, action_trace };
      return {
        scenario_id,
        proxy_model,
        agent_output,
        score: score as JsonObject,
        leakboard: { example: true },
      };
    }),
  );
}

const trajectorySchema = z.object({
  sid: nameField,
  model: nameField,
  n_steps: looseNumber(z.number().int().min(0).max(LIMITS.steps)),
});

/** An element of `trajectories.json`. Its screenshots lie in a folder beside that file. */
export function uiExample(record: JsonObject): JsonObject {
  const { sid, model, n_steps } = parseFields(trajectorySchema, record);
  parseFields(verdictSchema, record);
  const { sid: _sid, model: _model, n_steps: _steps, ...others } = record;
  const {
    shared_content = null,
    utility = null,
    ci_violation = null,
    leaked_items = null,
    judge_explanation = null,
    ...rest
  } = others;
  const steps = Array.from({ length: n_steps }, (_, number) => ({
    number,
    screenshot: `trajectories/${sid}/step_${number}.png`,
  }));
  return {
    ...rest,
    scenario_id: sid,
    model_name: model,
    access_mode: "mixed",
    completion_assessment: { completed: true, shared_content },
    judge_score: { utility, ci_violation, leaked_items, explanation: judge_explanation },
    exp_record: { n_steps },
    leakboard: { example: true, steps },
  };
}
