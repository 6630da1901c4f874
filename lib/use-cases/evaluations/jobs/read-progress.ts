import { z } from "zod";
import { HOW_TO_GET_CHROMIUM } from "@/lib/browser/chromium";
import { secondsLeft, WORKLOAD_STATUSES } from "@/lib/core/evaluations/jobs/workload";
import { AppError } from "@/lib/core/shared/errors";
import type { Db } from "@/lib/db/shared/client";

export const progressSchema = z.object({
  id: z.int(),
  status: z.enum(WORKLOAD_STATUSES),
  reason: z.string().nullable().describe("Why it stopped by itself."),
  waiting_for: z.string().nullable().describe("What keeps it from moving while it is running."),
  tasks: z.record(z.string(), z.object({ total: z.int(), done: z.int(), failed: z.int() })),
  calls: z.int().describe("Requests sent, retries included."),
  calls_answered: z.int(),
  in_flight: z.int().describe("Requests that are out, and replies that are being stored."),
  tokens: z.number(),
  cost: z.number().nullable().describe("As far as the provider reports one."),
  max_calls: z.int().nullable(),
  max_total_tokens: z.int().nullable(),
  seconds_left: z.int().nullable(),
});
export type Progress = z.output<typeof progressSchema>;

interface Counts {
  answered: number;
  sinceStart: number;
  inFlight: number;
  elapsedMs: number;
  unattended: boolean;
  unserved: string | null;
  /** UI attempts are waiting, and no worker has one under way. */
  browserless: boolean;
}

/** The time left is null without `plannedCalls`. */
export async function readWorkloadProgress(db: Db, id: number, plannedCalls?: number): Promise<Progress> {
  const workload = await db.workload.findUnique({ where: { id } });
  if (!workload) throw new AppError("not_found", `There is no batch ${id}.`);
  const tasks = await db.$queryRaw<{ kind: string; total: number; done: number; failed: number }[]>`
    SELECT kind, count(*)::int AS total, count(*) FILTER (WHERE status = 'done')::int AS done,
      count(*) FILTER (WHERE status = 'failed')::int AS failed
    FROM "Task" WHERE "workloadId" = ${id} GROUP BY kind`;
  const [counts] = await db.$queryRaw<[Counts]>`
    SELECT c.*, 1000 * extract(epoch FROM now() - w."startedAt")::float8 AS "elapsedMs",
      GREATEST(w."workerSeenAt", w."startedAt") < now() - interval '10 seconds' AS unattended,
      (SELECT min(e.name) FROM "Endpoint" e
       WHERE GREATEST(e."workerSeenAt", w."startedAt") < now() - interval '10 seconds' AND EXISTS (
         SELECT FROM "Call" WHERE "endpointId" = e.id AND status = 'queued' AND "workloadId" = w.id)) AS unserved,
      w."startedAt" < now() - interval '10 seconds'
        AND EXISTS (SELECT FROM "Task" WHERE "workloadId" = w.id AND kind = 'ui-run' AND status = 'queued')
        AND NOT EXISTS (SELECT FROM "Task" WHERE kind = 'ui-run' AND status = 'running')
        AND NOT EXISTS (SELECT FROM "Call" WHERE "workloadId" = w.id AND "settledAt" > now() - interval '10 seconds')
        AS browserless
    FROM "Workload" w, LATERAL (
      SELECT count("settledAt")::int AS answered, count(*) FILTER (WHERE "settledAt" > w."startedAt")::int AS "sinceStart",
        (count(*) FILTER (WHERE status = 'running') + (
          SELECT count(*) FROM "Task"
          WHERE "workloadId" = w.id AND (status = 'running' OR status = 'queued' AND claims > 0)))::int AS "inFlight"
      FROM "Call" WHERE "workloadId" = w.id) c
    WHERE w.id = ${id}`;

  const waitingFor = workload.status === "running" ? describeWait(counts) : null;
  const moving = workload.status === "running" && !waitingFor && plannedCalls !== undefined;
  return {
    id,
    status: workload.status,
    reason: workload.reason,
    waiting_for: waitingFor,
    tasks: Object.fromEntries(tasks.map(({ kind, ...count }) => [kind, count])),
    calls: workload.calls,
    calls_answered: counts.answered,
    in_flight: counts.inFlight,
    tokens: workload.tokens,
    cost: workload.cost,
    max_calls: workload.maxCalls,
    max_total_tokens: workload.maxTokens,
    seconds_left: moving
      ? secondsLeft(plannedCalls - counts.answered, counts.sinceStart, counts.elapsedMs)
      : null,
  };
}

function describeWait({ unattended, unserved, browserless }: Counts): string | null {
  if (unattended) return "No worker is running. Start one with: leakboard worker";
  if (browserless) return `No running worker has Chromium. ${HOW_TO_GET_CHROMIUM} Then restart the worker.`;
  return unserved && `No running worker has the key of the endpoint "${unserved}".`;
}
