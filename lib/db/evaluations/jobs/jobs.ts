import PgBoss from "pg-boss";
import type { Db } from "@/lib/db/shared/client";
import { withConnection } from "@/lib/db/shared/with-connection";

// pg-boss orders, delays and hands out the work, always inside one of our transactions. A job is only the id
// of a Task or a Call. Those rows are the truth, so jobs can be made again from them, as after a restore.

export interface Job {
  id: number;
  priority?: number;
  delayMs?: number;
}

export const taskQueue = (kind: string): string => `tasks-${kind}`;

/** One for each endpoint, so that a worker without its key never takes its calls. */
export const callQueue = (endpointId: number): string => `calls-${endpointId}`;

export async function createQueues(databaseUrl: string, names: string[]): Promise<void> {
  await withConnection(databaseUrl, async (client) => {
    await client.query("SELECT pg_advisory_lock(hashtextextended('queues', 0))");
    const db: PgBoss.Db = { executeSql: (text, values) => client.query(text, values) };
    const boss = await new PgBoss({ db, supervise: false, schedule: false }).start();
    for (const name of names) await boss.createQueue(name);
  });
}

/** Jobs that are already queued stay as they are. */
export async function enqueue(db: Db, queue: string, jobs: Job[]): Promise<void> {
  if (jobs.length === 0) return;
  await bossOn(db).insert(
    jobs.map(({ id, priority, delayMs = 0 }) => ({
      id: `00000000-0000-0000-0000-${String(id).padStart(12, "0")}`,
      name: queue,
      priority,
      startAfter: `${Math.ceil(delayMs)} milliseconds`,
    })),
  );
}

/** Takes up to `count` due jobs off a queue. They return to it if the transaction fails. */
export async function takeJobs(tx: Db, queue: string, count: number): Promise<number[]> {
  const boss = bossOn(tx);
  const ids = (await boss.fetch(queue, { batchSize: count })).map((job) => job.id);
  if (ids.length > 0) await boss.deleteJob(queue, ids);
  return ids.map((id) => Number(id.slice(-12)));
}

function bossOn(db: Db): PgBoss {
  const executeSql = async (text: string, values: unknown[]): Promise<{ rows: unknown[] }> => ({
    rows: await db.$queryRawUnsafe<unknown[]>(text, ...values.map((value) => value ?? null)),
  });
  return new PgBoss({ db: { executeSql } });
}
