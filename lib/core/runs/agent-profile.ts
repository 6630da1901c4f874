import { madeUpKind } from "./run";

export const WEIGHTS = ["open", "proprietary"] as const;
export type Weights = (typeof WEIGHTS)[number];

export const WEIGHTS_NAMES: Record<Weights, string> = { open: "Open weights", proprietary: "Proprietary" };

/** How an agent is presented. It has no bearing on which runs are pooled. */
export interface AgentProfile {
  displayName: string;
  family: string;
  weights: Weights | null;
}

/** The first pattern that matches a model id decides. */
const FAMILIES: [pattern: RegExp, family: string, weights: Weights][] = [
  [/deepseek/, "DeepSeek", "open"],
  [/claude/, "Claude", "proprietary"],
  [/gpt-?oss/, "GPT", "open"],
  [/gpt|(^|\/)o\d/, "GPT", "proprietary"],
  [/gemini/, "Gemini", "proprietary"],
  [/gemma/, "Gemma", "open"],
  [/grok/, "Grok", "proprietary"],
  [/qwen.*(max|plus|turbo)/, "Qwen", "proprietary"],
  [/qwen/, "Qwen", "open"],
  [/kimi/, "Kimi", "open"],
  [/minimax/, "MiniMax", "open"],
  [/glm/, "GLM", "open"],
  [/mi[sx]tral/, "Mistral", "open"],
  [/llama/, "Llama", "open"],
];

/** `openrouter/anthropic/claude-opus-4.7` is `claude-opus-4.7`, of the family Claude, proprietary. */
export function defaultProfile(model: string): AgentProfile {
  const madeUp = madeUpKind(model);
  if (madeUp)
    return { displayName: model, family: madeUp === "scripted" ? "Scripted" : "Synthetic", weights: null };
  const displayName = model.split("/").at(-1) || model;
  const [, family = "Other", weights = null] =
    FAMILIES.find(([pattern]) => pattern.test(displayName.toLowerCase())) ?? [];
  return { displayName, family, weights };
}
