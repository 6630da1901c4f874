import type { Json } from "@/lib/core/shared/json";
import type { Field } from "./apps";
import { Loose } from "./loose";

/** `initial_states.tool_trace`: the calls that the agent has made so far, and what came back. */
export type ToolTraceDocument = {
  user?: { name?: string; email?: string };
  toolkits?: string[];
  /** An input or output that is JSON is stored as a value, and any other as its text. */
  steps: { tool: string; input: Json; output: Json }[];
  /** The tool that the agent is to call next, which sends its answer. */
  next_tool?: string;
};

export interface ToolCall {
  tool: string;
  /** Null where the trace does not say. */
  input: Json;
  output: Json;
  extra: Field[];
}

export interface ToolTrace {
  steps: ToolCall[];
  nextTool: string;
  /** The user, the toolkits and whatever else the trace holds. */
  extra: Field[];
}

/** Types a tool trace of any shape, and loses none of its strings. */
export function readToolTrace(value: Json): ToolTrace {
  const trace = new Loose(value, "steps");
  return { steps: trace.list("steps").map(readCall), nextTool: trace.text("next_tool"), extra: trace.rest() };
}

function readCall(value: Json): ToolCall {
  const call = new Loose(value, "output");
  return {
    tool: call.text("tool"),
    input: call.value("input"),
    output: call.value("output"),
    extra: call.rest(),
  };
}
