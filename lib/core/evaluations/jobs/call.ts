/** An image is named by its hash and fetched when the request is sent, so that it is stored only once. */
export type MessagePart = { type: "text"; text: string } | { type: "image"; hash: string };

export type ChatMessage =
  { role: "user"; content: string | MessagePart[] } | { role: "assistant"; content: string };

export interface Prompt {
  system: string;
  messages: ChatMessage[];
}

export interface Sampling {
  /** Null leaves it to the provider, as does a null `maxTokens`. */
  temperature: number | null;
  maxTokens: number | null;
}

/** One model at one endpoint. */
export interface ModelRef {
  endpointId: number;
  model: string;
}

export interface ChatRequest extends Prompt, Sampling {
  model: string;
  /** Ask for the provider's JSON mode, where it has one. */
  json: boolean;
}

export interface Reply {
  text: string;
  /** Reasoning that the provider returned apart from the text. */
  reasoning: string | null;
  finishReason: string | null;
}

/** How a call ended, after any retries. `temperature` is what was sent: null if the model rejects one. */
export type CallResult = { temperature: number | null } & (
  | { ok: true; reply: Reply }
  | { ok: false; error: string }
);

/** One HTTP request and what came back, as it went over the wire but for keys and image bytes. */
export interface Exchange {
  request: string;
  /** This and `status` are null where nothing came back. */
  response: string | null;
  status: number | null;
  finishReason: string | null;
  inputTokens: number | null;
  outputTokens: number | null;
  /** As the provider reports it, in its own currency. */
  cost: number | null;
  durationMs: number;
  error: string | null;
}
