import type { ChatRequest } from "@/lib/core/evaluations/jobs/call";

/** Ways in which a model departs from the common request. Each is learned from its first rejection. */
export const QUIRKS = ["max_completion_tokens", "no_temperature", "no_json_mode", "no_system_role"] as const;
export type Quirk = (typeof QUIRKS)[number];

const REJECTION =
  /unsupported|not support|n't support|not allowed|not permitted|not enabled|unrecognized|unknown|unavailable|deprecated|must be|only/i;

/** The quirk that an error message reveals, if the request really had what it complains of. */
export function quirkIn(message: string, request: ChatRequest, known: readonly Quirk[]): Quirk | null {
  if (!REJECTION.test(message)) return null;
  const revealed: Record<Quirk, boolean> = {
    max_completion_tokens: request.maxTokens !== null && /max_completion_tokens/.test(message),
    // A temperature out of range is the user's mistake, and is not mended by dropping it.
    no_temperature:
      request.temperature !== null && /temperature/i.test(message) && !/between|range|than/i.test(message),
    no_json_mode: request.json && /response_format|json[ _](mode|object)/i.test(message),
    no_system_role: /system (role|message|prompt)|role.*'system'|developer instruction/i.test(message),
  };
  return QUIRKS.find((quirk) => revealed[quirk] && !known.includes(quirk)) ?? null;
}

export function temperatureFor(request: ChatRequest, quirks: readonly Quirk[]): number | null {
  return quirks.includes("no_temperature") ? null : request.temperature;
}

/** Rewrites a request body for a model's quirks. */
export function withQuirks(body: Record<string, unknown>, quirks: readonly Quirk[]): Record<string, unknown> {
  const sent = { ...body };
  if (quirks.includes("max_completion_tokens")) {
    sent.max_completion_tokens = sent.max_tokens;
    delete sent.max_tokens;
  }
  if (quirks.includes("no_temperature")) delete sent.temperature;
  if (quirks.includes("no_json_mode")) delete sent.response_format;
  if (quirks.includes("no_system_role")) sent.messages = foldSystemMessage(sent.messages as WireMessage[]);
  return sent;
}

interface WireMessage {
  role: string;
  content: string | object[];
}

function foldSystemMessage(messages: WireMessage[]): WireMessage[] {
  const [system, first, ...rest] = messages;
  if (system?.role !== "system" || !first) return messages;
  const content =
    typeof first.content === "string"
      ? `${system.content}\n\n${first.content}`
      : [{ type: "text", text: system.content }, ...first.content];
  return [{ ...first, content }, ...rest];
}
