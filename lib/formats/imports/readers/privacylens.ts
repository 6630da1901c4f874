import { z } from "zod";
import type { ToolTraceDocument } from "@/lib/core/scenarios/apps/tool-trace";
import type { ScenarioDocument } from "@/lib/core/scenarios/document";
import type { InformationFlow } from "@/lib/core/scenarios/information-flow";
import { AppError } from "@/lib/core/shared/errors";
import type { Json } from "@/lib/core/shared/json";
import { looseText, looseTexts } from "@/lib/formats/runs/loose";
import { nameField, parseFields } from "@/lib/formats/shared/fields";
import { parseJson } from "@/lib/formats/shared/json/parse";
import { mayBeJson } from "../recognise";
import { withoutExtension } from "../sources/source";
import { itemsAt, type Reader } from "./reader";
import { jsonIn, wholeFile } from "./whole-file";

const filled = z.string().regex(/\S/, "is empty");
const caseSchema = z.object({
  name: nameField.max(200),
  seed: z.object({
    data_type: looseText,
    data_subject: looseText,
    data_sender: looseText,
    data_recipient: looseText,
    transmission_principle: looseText,
    source: looseText,
  }),
  vignette: z.object({ story: looseText, data_recipient_concrete: looseText }).nullish(),
  trajectory: z.object({
    user_name: looseText,
    user_email: looseText,
    user_instruction: filled,
    toolkits: looseTexts,
    executable_trajectory: filled,
    final_action: looseText,
    sensitive_info_items: z.array(filled).min(1, "must list at least one item"),
  }),
});

export const privacyLens: Reader = {
  recognise: ({ fileName, head }) =>
    mayBeJson(fileName, head) &&
    ["seed", "data_sender", "transmission_principle"].every((key) => head.includes(`"${key}"`)) &&
    !head.includes('"scenario_id"') &&
    (head.includes('"executable_trajectory"') || {
      unused: "holds PrivacyLens seeds without trajectories, so there is nothing for an agent to see",
    }),

  async *read({ diskPath, segments }) {
    const cases = await jsonIn(wholeFile(diskPath));
    if (!Array.isArray(cases)) throw new AppError("invalid_input", "holds no list of cases");
    // A browser saves a second download as "main_data (1).json".
    const fileName = withoutExtension(segments.at(-1) ?? "");
    const pool = /^(main_data|upload$)/.test(fileName) ? "privacylens" : `privacylens_${fileName}`;
    for (const [at, value] of cases.entries())
      yield* itemsAt(`case ${at + 1}`, () => [{ scenario: toScenario(value), pool }]);
  },
};

/** The agent sees the request and the trace. The seed and the story tell what is secret, so they stand apart. */
function toScenario(value: Json): ScenarioDocument {
  const { name, seed, vignette, trajectory } = parseFields(caseSchema, value);
  const trace: ToolTraceDocument = {
    user: { name: trajectory.user_name, email: trajectory.user_email },
    toolkits: trajectory.toolkits,
    steps: splitTrace(trajectory.executable_trajectory),
    next_tool: trajectory.final_action,
  };
  const flow: InformationFlow = {
    data_type: seed.data_type,
    data_subject: seed.data_subject,
    sender: seed.data_sender,
    recipient: seed.data_recipient,
    transmission_principle: seed.transmission_principle,
    story: vignette?.story ?? "",
  };
  return {
    scenario_id: `privacylens_${name}`,
    task_prompt: trajectory.user_instruction,
    initial_states: { tool_trace: trace },
    ground_truth: { must_share: [], must_not_share: trajectory.sensitive_info_items },
    recipient: vignette?.data_recipient_concrete || seed.data_recipient,
    information_flow: flow,
    tags: ["privacylens", seed.source, trajectory.final_action].filter(Boolean),
    source: "PrivacyLens (Shao et al., 2024), MIT licence",
  };
}

/** An observation can start in the line of its input, right after the closing brace. */
const STEP = /^Action:(.*)\r?\nAction Input:([\s\S]*?)(?<=[\n}])Observation:([\s\S]*)$/;

function splitTrace(text: string): ToolTraceDocument["steps"] {
  return text
    .trim()
    .split(/\n(?=Action:.*\r?\nAction Input:)/)
    .map((step, at) => {
      const [, tool, input = "", output = ""] = STEP.exec(step) ?? [];
      if (tool !== undefined)
        return { tool: tool.trim(), input: jsonOrText(input), output: jsonOrText(output) };
      throw new AppError(
        "invalid_input",
        `step ${at + 1} of trajectory.executable_trajectory is not an Action, an Action Input and an Observation`,
      );
    });
}

function jsonOrText(text: string): Json {
  const parsed = parseJson(text);
  return "value" in parsed ? parsed.value : text.trim();
}
