import type { CallResult, Exchange } from "@/lib/core/evaluations/jobs/call";
import type { Call } from "@/lib/db/generated/client";
import type { Database, Db } from "@/lib/db/shared/client";
import { storable } from "@/lib/db/shared/text";
import { callQueue, enqueue, taskQueue } from "./jobs";

export type CallEnd =
  | { result: CallResult }
  | { retryInMs: number; setback?: "failures" | "rateLimits"; holdEndpointMs?: number; quirk?: string }
  | { stopWith: string };

/** Records an exchange and what follows from it. Locks go endpoint, workload, call, task, as everywhere. */
export function settleCall(
  db: Database,
  call: Call & { endpointId: number },
  exchange: Exchange,
  end: CallEnd,
): Promise<void> {
  const { id, endpointId, workloadId, model, claims, priority } = call;
  return db.$transaction(async (tx) => {
    if ("retryInMs" in end && end.holdEndpointMs) {
      await tx.$executeRaw`
        UPDATE "Endpoint" SET "nextRequestAt" =
          GREATEST("nextRequestAt", clock_timestamp() + ${end.holdEndpointMs}::float8 * interval '1 millisecond')
        WHERE id = ${endpointId}`;
    }
    await tx.$executeRaw`
      WITH kept AS (INSERT INTO "Exchange" ("callId", json) VALUES (${id}, ${JSON.stringify(exchange)}))
      UPDATE "Workload" SET tokens = tokens + ${(exchange.inputTokens ?? 0) + (exchange.outputTokens ?? 0)},
        cost = COALESCE(cost + ${exchange.cost}::float8, cost, ${exchange.cost}::float8)
      WHERE id = ${workloadId}`;
    if ("result" in end) return finish(tx, call, end.result);

    const setbacks =
      "stopWith" in end ? { failures: 0, rateLimits: 0 } : end.setback && { [end.setback]: { increment: 1 } };
    const { count } = await tx.call.updateMany({
      where: { id, claims, status: "running" },
      data: { status: "queued", leasedUntil: null, ...setbacks },
    });
    if ("stopWith" in end) {
      const data = { status: "failed", reason: storable(end.stopWith) } as const;
      await tx.workload.updateMany({ where: { id: workloadId, status: "running" }, data });
      return;
    }
    if (end.quirk) {
      await tx.modelQuirk.createMany({ data: { endpointId, model, quirk: end.quirk }, skipDuplicates: true });
    }
    if (count > 0) await enqueue(tx, callQueue(endpointId), [{ id, priority, delayMs: end.retryInMs }]);
  });
}

/** The first result stands, even from a worker whose lease ran out: it has been paid for. */
async function finish(tx: Db, { id, taskId }: Call, result: CallResult): Promise<void> {
  const [task] = await tx.$queryRaw<{ status: string }[]>`
    WITH settled AS (
      UPDATE "Call" SET status = ${result.ok ? "done" : "failed"}::"WorkStatus", result = ${JSON.stringify(result)},
        request = NULL, "leasedUntil" = NULL, "settledAt" = now()
      WHERE id = ${id} AND result IS NULL)
    SELECT status FROM "Task" WHERE id = ${taskId} FOR NO KEY UPDATE`;
  if (task?.status === "waiting") await wakeIfAnswered(tx, taskId);
}

/** Queues a waiting task once all its calls have results. The caller holds the task's lock. */
export async function wakeIfAnswered(tx: Db, taskId: number): Promise<void> {
  const [woken] = await tx.$queryRaw<{ kind: string }[]>`
    UPDATE "Task" SET status = 'queued'
    WHERE id = ${taskId} AND NOT EXISTS (SELECT FROM "Call" WHERE "taskId" = ${taskId} AND result IS NULL)
    RETURNING kind`;
  if (woken) await enqueue(tx, taskQueue(woken.kind), [{ id: taskId, priority: 1 }]);
}

/** Fails the tasks that wait for an endpoint, so that a workload resumed without it ends rather than hangs. */
export async function abandonCalls(tx: Db, endpointId: number, error: string): Promise<void> {
  const open = { endpointId, result: null };
  await tx.task.updateMany({
    where: { status: "waiting", calls: { some: open } },
    data: { status: "failed", error },
  });
  await tx.call.updateMany({
    where: open,
    data: {
      status: "failed",
      request: null,
      leasedUntil: null,
      result: JSON.stringify({ ok: false, error, temperature: null }),
    },
  });
}
