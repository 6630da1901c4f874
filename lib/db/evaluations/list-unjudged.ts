import { outcomesSql } from "../leaderboard/outcomes-sql";
import { type Db, noSql, sql } from "../shared/client";

/** A pool's counted runs that have no verdict from `scorer`, each with the version to judge it against. */
export function listUnjudged(
  db: Db,
  poolId: number,
  scorer: string,
  agentIds: number[] | null,
  most: number,
): Promise<{ runId: number; versionId: number }[]> {
  return db.$queryRaw`
    SELECT o."runId", o."versionId" FROM ${outcomesSql({ poolId, scorer })} o
    WHERE o.status = 'pending' ${agentIds ? sql`AND o."agentId" = ANY(${agentIds}::int[])` : noSql}
    ORDER BY o."runId" LIMIT ${most}`;
}
