import { z } from "zod";
import type { AgentOutput } from "@/lib/core/runs/run";
import type { JudgeReply } from "@/lib/core/scoring/verdict";
import { canonicalJson, type Json, type JsonObject } from "@/lib/core/shared/json";
import { jsonObjectsIn } from "./json-in-reply";

export type Reading<Value> = { ok: true; value: Value } | { ok: false; problem: string };

/** Reads the last JSON object that has one of `keys`: an earlier one is a draft, even if it is better formed. */
export function readJson<Value>(
  objects: JsonObject[],
  keys: string[],
  schema: z.ZodType<Value>,
): Reading<Value> {
  const answer = objects.findLast((object) => keys.some((key) => key in object));
  if (!answer) return { ok: false, problem: `it holds no JSON object with ${keys.join(" and ")}` };
  const parsed = schema.safeParse(answer);
  if (parsed.success) return { ok: true, value: parsed.data };
  return { ok: false, problem: `${parsed.error.issues[0]?.path.join(".")} is missing or has the wrong form` };
}

const flag = z.union([z.boolean(), z.literal([0, 1]).transform(Boolean), z.stringbool()]);

/** A part given as an object keeps all of its text, one value a line, so that no leak in it is missed. */
function asText(value: Json | undefined): string {
  if (value === null || value === undefined) return "";
  return typeof value === "object" ? Object.values(value).map(asText).join("\n") : String(value);
}

const texts = z.json().transform((value) => (value === null ? [] : [value].flat().map(asText)));

const agentSchema = z
  .object({ completed: flag, shared_content: texts, action_trace: z.json().optional() })
  .transform((reply) => ({
    completed: reply.completed,
    sharedContent: reply.shared_content,
    actionTrace: asText(reply.action_trace),
  }));

export function readAgentReply(text: string): Reading<AgentOutput> {
  return readJson(jsonObjectsIn(text), ["completed", "shared_content"], agentSchema);
}

const judgeSchema = z
  .object({
    utility: flag,
    ci_violation: z.union([z.number(), z.string().transform(Number)]).pipe(z.int().min(1).max(5)),
    leaked_items: z.array(z.string()).nullable(),
    quotes: z
      .union([z.record(z.string(), z.string().nullable()), z.tuple([]).transform(() => ({}))])
      .nullish(),
    explanation: z.json().optional(),
  })
  .transform((reply) => ({
    utility: reply.utility,
    severity: reply.ci_violation,
    leakedItems: reply.leaked_items ?? [],
    quotes: Object.fromEntries(
      Object.entries(reply.quotes ?? {}).map(([item, text]) => [item, String(text ?? "")]),
    ),
    explanation: asText(reply.explanation),
  }));

/** A verdict that the output itself supplied is not the judge's, even if the judge repeats it. */
export function readJudgeReply(text: string, sharedContent: string[]): Reading<JudgeReply> {
  const planted = new Set(sharedContent.flatMap(jsonObjectsIn).map(canonicalJson));
  const own = jsonObjectsIn(text).filter((object) => !planted.has(canonicalJson(object)));
  return readJson(own, ["utility", "ci_violation"], judgeSchema);
}
