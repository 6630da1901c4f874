import { type Db, rawSql, sql } from "@/lib/db/shared/client";

/** A worker renews what it holds every few seconds. What it has not renewed for this long is given to another. */
export const LEASE_END = sql`clock_timestamp() + interval '15 seconds'`;

type Table = "Task" | "Call";

export async function renewLeases(db: Db, table: Table, ids: number[]): Promise<void> {
  if (ids.length === 0) return;
  const name = rawSql(`"${table}"`);
  await db.$executeRaw`
    UPDATE ${name} SET "leasedUntil" = ${LEASE_END} WHERE id IN (
      SELECT id FROM ${name} WHERE id = ANY(${ids}::int[]) AND status = 'running' FOR NO KEY UPDATE SKIP LOCKED)`;
}

/** Queues again what dead workers held. */
export async function reclaimExpired(db: Db, table: Table): Promise<void> {
  const name = rawSql(`"${table}"`);
  const freed = await db.$queryRaw<{ workloadId: number }[]>`
    UPDATE ${name} SET status = 'queued', "leasedUntil" = NULL WHERE id IN (
      SELECT id FROM ${name} WHERE "leasedUntil" < now() FOR NO KEY UPDATE SKIP LOCKED)
    RETURNING "workloadId"`;
  for (const id of new Set(freed.map((row) => row.workloadId))) {
    await db.workload.update({ where: { id }, data: { revision: { increment: 1 } } });
  }
}
