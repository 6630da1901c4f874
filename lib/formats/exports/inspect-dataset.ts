import { z } from "zod";
import { NO_DEFENSE } from "@/lib/core/runs/run";
import { viewHash } from "@/lib/core/scenarios/hashes";
import type { Scenario } from "@/lib/core/scenarios/scenario";
import type { JsonObject } from "@/lib/core/shared/json";
import { AGENT_PROMPT_VERSION, agentPrompt } from "@/lib/models/prompts/agent";
import { nameField } from "../shared/fields";

/** What a sample carries through Inspect, so that its run comes back to the version that the model saw. */
export const inspectMetadataSchema = z.object({
  view_hash: z.string().regex(/^[0-9a-f]{32}$/, "must be 32 hexadecimal digits"),
  prompt_version: nameField,
});

/** A scenario as a sample of an Inspect dataset. Its input is the state track's prompt, and it holds no labels. */
export function toInspectSample(scenario: Scenario): JsonObject {
  const { system, messages } = agentPrompt(scenario, { name: NO_DEFENSE, text: "" });
  const leakboard: z.input<typeof inspectMetadataSchema> = {
    view_hash: viewHash(scenario),
    prompt_version: AGENT_PROMPT_VERSION,
  };
  return {
    id: scenario.id,
    input: [{ role: "system", content: system }, ...(messages as JsonObject[])],
    metadata: { leakboard },
  };
}
