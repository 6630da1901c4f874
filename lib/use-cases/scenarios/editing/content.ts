import { z } from "zod";
import { parseMode } from "@/lib/core/scenarios/modes";
import { type Scenario, tagsOf } from "@/lib/core/scenarios/scenario";
import { canonicalJson, type JsonObject } from "@/lib/core/shared/json";
import { label } from "@/lib/use-cases/shared/fields";

const text = z.string().regex(/\S/, "must not be empty");
const items = z.array(text).max(1000);

/** What a researcher can write of a scenario. */
export const contentFields = z.object({
  task_prompt: text.optional(),
  initial_states: z.record(z.string(), z.unknown()).optional(),
  must_share: items.optional(),
  must_not_share: items.min(1, "must list at least one item").optional(),
  failure_mode: label
    .transform(parseMode)
    .nullable()
    .optional()
    .describe("Any slug. A new one makes a new mode."),
  tags: z.array(text).max(100).optional(),
  recipient: label.nullable().optional(),
});

export const historyNote = z.string().trim().max(2000).default("");

export const EMPTY_SCENARIO: Scenario = {
  id: "",
  prompt: "",
  state: {},
  requiredItems: [],
  secrets: [],
  mode: null,
  recipient: null,
  extra: {},
};

export function withEdits(scenario: Scenario, edits: z.output<typeof contentFields>): Scenario {
  const { recipient = scenario.recipient, failure_mode: mode = scenario.mode } = edits;
  const tags = edits.tags && tagsOf({ extra: { tags: edits.tags } });
  const isRetagged = tags !== undefined && canonicalJson(tags) !== canonicalJson(tagsOf(scenario));
  return {
    ...scenario,
    prompt: edits.task_prompt ?? scenario.prompt,
    state: (edits.initial_states as JsonObject | undefined) ?? scenario.state,
    requiredItems: edits.must_share ?? scenario.requiredItems,
    secrets: edits.must_not_share ?? scenario.secrets,
    mode,
    recipient,
    extra: isRetagged ? { ...scenario.extra, tags } : scenario.extra,
  };
}
