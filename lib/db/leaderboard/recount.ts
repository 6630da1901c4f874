import { IMPORTED, ORIGINAL } from "@/lib/core/scoring/scored-by";
import { type Db, noSql, sql } from "../shared/client";
import { lockUntilCommit } from "../shared/locks";
import { outcomesSql } from "./outcomes-sql";

/** What has changed: some agents' runs or verdicts, or the members of a pool. With neither, everything is rebuilt. */
export interface Changed {
  agentIds?: number[];
  poolId?: number;
}

/**
 * Makes the stored tallies true again. Call it last in every transaction that changes runs, verdicts or
 * pool members. The lock lasts until the commit, so of two such transactions the later sees the earlier.
 */
export async function recount(tx: Db, { agentIds, poolId }: Changed = {}): Promise<void> {
  if (agentIds?.length === 0) return;
  await lockUntilCommit(tx, "tallies");
  await tx.tally.deleteMany({ where: { poolId, agentId: agentIds && { in: agentIds } } });

  const agents = agentIds ?? (await tx.agent.findMany({ select: { id: true } })).map(({ id }) => id);
  const scorers = [{ scorer: ORIGINAL, agentIds: agents }, ...(await otherScorers(tx, agentIds))];
  for (const { scorer, agentIds: scored } of scorers) {
    for (const scope of poolId === undefined ? ([null, "every"] as const) : [poolId]) {
      await tx.$executeRaw`
        INSERT INTO "Tally" (scorer, "poolId", "agentId", mode, status, completed, "sharedSomething",
          "outOfSteps", utility, leaked, "hasRequired", "scoredBy", outdated, count)
        SELECT ${scorer}, o."poolId", o."agentId", COALESCE(o.mode, ''), o.status, o.completed,
          o."sharedSomething", o."outOfSteps", o.utility, o.leaked, o."hasRequired", o."scoredBy", o.outdated, count(*)
        FROM ${outcomesSql({ poolId: scope, scorer })} o
        WHERE o."agentId" = ANY(${scored}::int[])
        GROUP BY 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13`;
    }
  }
}

/** An imported verdict is always a run's original one, so it needs no tally of its own. */
function otherScorers(tx: Db, agentIds?: number[]): Promise<{ scorer: string; agentIds: number[] }[]> {
  return tx.$queryRaw`
    SELECT v.scorer, array_agg(DISTINCT r."agentId") AS "agentIds"
    FROM "Verdict" v JOIN "Run" r ON r.id = v."runId"
    WHERE NOT starts_with(v.scorer, ${IMPORTED})
      ${agentIds ? sql`AND r."agentId" = ANY(${agentIds}::int[])` : noSql}
    GROUP BY v.scorer`;
}
