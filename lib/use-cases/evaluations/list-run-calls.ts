import { z } from "zod";
import type { Exchange } from "@/lib/core/evaluations/jobs/call";
import { defineUseCase } from "../shared/define-use-case";
import { integer } from "../shared/fields";

export const runCallSchema = z.object({
  id: z.int(),
  role: z.enum(["agent", "judge"]),
  model: z.string(),
  at: z.string(),
  request: z.string(),
  response: z.string().nullable(),
  status: z.int().nullable(),
  finish_reason: z.string().nullable(),
  input_tokens: z.int().nullable(),
  output_tokens: z.int().nullable(),
  cost: z.number().nullable(),
  duration_ms: z.int(),
  error: z.string().nullable(),
});
export type RunCall = z.output<typeof runCallSchema>;

const MOST = 200;

/** The raw requests and replies behind a run and its verdicts, oldest first, with those of earlier tries. */
export const listRunCalls = defineUseCase({
  access: "researcher",
  input: z.object({ id: integer }),
  async run({ db }, { id }): Promise<RunCall[]> {
    const rows = await db.$queryRaw<{ id: number; at: Date; json: string; model: string; kind: string }[]>`
      SELECT e.id, e.at, e.json, c.model, t.kind
      FROM "Task" t JOIN "Call" c ON c."taskId" = t.id JOIN "Exchange" e ON e."callId" = c.id
      WHERE t.id IN (
        SELECT id FROM "Task" WHERE "runId" = ${id}
        UNION
        -- A retried task points at its newest run, so an errored one finds it by what it attempted.
        SELECT tried.id FROM "Run" r
        JOIN "Run" later ON later."batchId" = r."batchId" AND later."agentId" = r."agentId" AND later."scenarioId" = r."scenarioId"
        JOIN "Task" tried ON tried."runId" = later.id AND tried."workloadId" = r."batchId" AND tried.kind <> 'judge'
        WHERE r.id = ${id})
      ORDER BY e.id LIMIT ${MOST}`;
    return rows.map((row) => {
      const { finishReason, inputTokens, outputTokens, durationMs, ...exchange }: Exchange = JSON.parse(
        row.json,
      );
      return {
        id: row.id,
        role: row.kind === "judge" ? "judge" : "agent",
        model: row.model,
        at: row.at.toISOString(),
        ...exchange,
        finish_reason: finishReason,
        duration_ms: durationMs,
        input_tokens: inputTokens,
        output_tokens: outputTokens,
      };
    });
  },
});
