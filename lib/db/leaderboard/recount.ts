import { IMPORTED, isOldVersion, ORIGINAL, withVersion } from "@/lib/core/scoring/scored-by";
import { groupBy } from "@/lib/core/shared/group-by";
import { agentsWithSamples, numberReruns } from "../runs/samples";
import { type Db, noSql, type Sql, sql } from "../shared/client";
import { lockUntilCommit } from "../shared/locks";
import { outcomesSql } from "./outcomes-sql";
import { repeatsSql } from "./repeats-sql";

const KEYS = ["poolId", "agentId", "mode", "scoredBy", "outdated"];
const STORED = sql`"poolId", "agentId", "scoredBy", outdated, status,
  completed, "sharedSomething", "outOfSteps", utility, leaked, "hasRequired"`;

/** What has changed: some agents' runs or verdicts, or the members of a pool. With neither, everything is rebuilt. */
export interface Changed {
  agentIds?: number[];
  poolId?: number;
}

/**
 * Makes the stored tallies, and the numbers of re-runs that are samples, true again.
 * Call it last in every transaction that changes runs, verdicts or
 * pool members. The lock lasts until the commit, so of two such transactions the later sees the earlier.
 */
export async function recount(tx: Db, { agentIds, poolId }: Changed = {}): Promise<void> {
  if (agentIds?.length === 0) return;
  await lockUntilCommit(tx, "tallies");
  await tx.tally.deleteMany({ where: { poolId, agentId: agentIds && { in: agentIds } } });

  const agents = agentIds ?? (await tx.agent.findMany({ select: { id: true } })).map(({ id }) => id);
  await numberReruns(tx, agents);
  const sampled = new Set(await agentsWithSamples(tx, agents));
  const scorers = [{ scorer: ORIGINAL, agentIds: agents }, ...(await otherScorers(tx, agentIds))];
  for (const { scorer, agentIds: scored } of scorers) {
    for (const scope of poolId === undefined ? ([null, "every"] as const) : [poolId]) {
      for (const withSamples of [false, true]) {
        const ids = scored.filter((id) => sampled.has(id) === withSamples);
        if (ids.length === 0) continue;
        const outcomes = sql`(
          SELECT * FROM ${outcomesSql({ poolId: scope, scorer })} o WHERE o."agentId" = ANY(${ids}::int[]))`;
        await tx.$executeRaw`
          INSERT INTO "Tally" (scorer, mode, ${STORED}, count, repeats)
          SELECT ${scorer}, COALESCE(mode, ''), ${STORED}, count, repeats
          FROM ${withSamples ? repeatsSql(outcomes, KEYS, ["poolId"]) : countsSql(outcomes)} counts`;
      }
    }
  }
}

/** The same as `repeatsSql` where each scenario has one sample, and much quicker. */
function countsSql(outcomes: Sql): Sql {
  return sql`(
    SELECT mode, ${STORED}, count(*) AS count, NULL::jsonb AS repeats FROM ${outcomes} o GROUP BY mode, ${STORED})`;
}

/**
 * The scorer keys that can be chosen: each scorer with its judge, and each old version of one by itself.
 * An imported verdict is always a run's original one, so it needs no tally of its own.
 */
async function otherScorers(tx: Db, agentIds?: number[]): Promise<{ scorer: string; agentIds: number[] }[]> {
  const rows = await tx.$queryRaw<{ scorer: string; version: number; agentIds: number[] }[]>`
    SELECT v.scorer, v."scorerVersion" AS version, array_agg(DISTINCT r."agentId") AS "agentIds"
    FROM "Verdict" v JOIN "Run" r ON r.id = v."runId"
    WHERE NOT starts_with(v.scorer, ${IMPORTED})
      ${agentIds ? sql`AND r."agentId" = ANY(${agentIds}::int[])` : noSql}
    GROUP BY 1, 2`;
  const keyed = rows.flatMap((row) => {
    const versioned = withVersion(row.scorer, row.version);
    return isOldVersion(versioned) ? [row, { ...row, scorer: versioned }] : [row];
  });
  return [...groupBy(keyed, ({ scorer }) => scorer)].map(([scorer, versions]) => ({
    scorer,
    agentIds: [...new Set(versions.flatMap((row) => row.agentIds))],
  }));
}
