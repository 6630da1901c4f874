import { recount } from "@/lib/db/leaderboard/recount";
import type { Database, Db } from "@/lib/db/shared/client";
import { callQueue, enqueue, taskQueue } from "./jobs";

/** Gives a job to every queued row of a workload that lacks one. */
export async function enqueueWorkload(db: Db, workloadId: number): Promise<void> {
  const where = { workloadId, status: "queued" } as const;
  const tasks = await db.task.findMany({ where, select: { id: true, kind: true } });
  for (const kind of new Set(tasks.map((task) => task.kind))) {
    await enqueue(
      db,
      taskQueue(kind),
      tasks.filter((task) => task.kind === kind),
    );
  }
  const calls = await db.call.findMany({ where, select: { id: true, endpointId: true, priority: true } });
  for (const endpointId of new Set(calls.map((call) => call.endpointId))) {
    if (endpointId === null) continue;
    await enqueue(
      db,
      callQueue(endpointId),
      calls.filter((call) => call.endpointId === endpointId),
    );
  }
}

export async function recountStale(db: Database): Promise<void> {
  if (!(await db.staleTally.findFirst())) return;
  await db.$transaction(async (tx) => {
    const stale = await tx.$queryRaw<{ agentId: number }[]>`
      DELETE FROM "StaleTally" WHERE id IN (SELECT id FROM "StaleTally" FOR UPDATE SKIP LOCKED) RETURNING "agentId"`;
    await recount(tx, { agentIds: [...new Set(stale.map((row) => row.agentId))] });
  });
}

/** Marks a workload finished once no task is left and its runs count, unless it has changed since `revision`. */
export async function finishIfDone(db: Database, id: number, revision: number): Promise<void> {
  const open = await db.task.findFirst({
    where: { workloadId: id, status: { in: ["queued", "running", "waiting"] } },
    select: { id: true },
  });
  if (open) return;
  const newest = await db.staleTally.findFirst({ orderBy: { id: "desc" } });
  await recountStale(db);
  // Another worker may be in the middle of that recount.
  if (newest && (await db.staleTally.findFirst({ where: { id: { lte: newest.id } } }))) return;
  await db.$executeRaw`
    WITH finished AS (
      UPDATE "Workload" SET status = 'finished' WHERE id = ${id} AND revision = ${revision} AND status = 'running'
      RETURNING id)
    UPDATE "Batch" SET "finishedAt" = now() WHERE id IN (SELECT id FROM finished)`;
}
