import { currentVersionOf } from "@/lib/core/scoring/scored-by";
import type { ScorerName } from "@/lib/core/scoring/verdict";
import { runsOfImport } from "../imports/count-import";
import { type Db, noSql, type Sql, sql } from "../shared/client";
import { lacksOriginal } from "./first-verdicts";

export interface RescoreScope {
  scorer: ScorerName;
  /** Null for all runs: against the lists that they were made with, and those of every pool that they count in. */
  poolId: number | null;
  /** Only the runs of this import that have no original verdict. */
  importId?: number;
}

export interface UnscoredRun {
  runId: number;
  versionId: number;
  listsHash: string;
  /** JSON text of an AgentOutput. */
  output: string;
}

/** Each run that did not error, with each pair of item lists that it has no verdict on from this scorer's current version. */
function unscored({ scorer, poolId, importId }: RescoreScope): Sql {
  const pooled = sql`EXISTS (
    SELECT FROM "PoolMember" m WHERE m."versionId" = sv.id ${poolId === null ? noSql : sql`AND m."poolId" = ${poolId}`})`;
  const runs =
    importId === undefined
      ? sql`"Run"`
      : sql`(SELECT * FROM ${runsOfImport(importId)} r WHERE ${lacksOriginal})`;
  return sql`${runs} r
    JOIN "ScenarioVersion" sv ON sv."scenarioId" = r."scenarioId" AND sv."viewHash" = r."viewHash"
    WHERE r.ending <> 'errored' AND ${poolId === null ? sql`(sv.id = r."versionId" OR ${pooled})` : pooled}
      AND NOT EXISTS (
        SELECT FROM "Verdict" v WHERE v."runId" = r.id AND v.scorer = ${scorer} AND v."listsHash" = sv."listsHash"
          AND v."scorerVersion" = ${currentVersionOf(scorer)})`;
}

/** For each agent that has any, how many verdicts are still to be given. */
export function countUnscored(db: Db, scope: RescoreScope): Promise<{ agentId: number; count: number }[]> {
  return db.$queryRaw`
    SELECT "agentId", count(*)::int FROM (SELECT DISTINCT r."agentId", r.id, sv."listsHash" FROM ${unscored(scope)}) u
    GROUP BY 1 ORDER BY 1`;
}

/** Streams one agent's unscored runs in batches, scenario by scenario. */
export async function* unscoredRuns(
  db: Db,
  scope: RescoreScope,
  agentId: number,
  size: number,
): AsyncGenerator<UnscoredRun[]> {
  const keys = await db.$queryRaw<Omit<UnscoredRun, "output">[]>`
    SELECT r.id AS "runId", min(sv.id) AS "versionId", sv."listsHash" FROM ${unscored(scope)} AND r."agentId" = ${agentId}
    GROUP BY r.id, sv."listsHash" ORDER BY 2, 1`;
  for (let start = 0; start < keys.length; start += size) {
    const batch = keys.slice(start, start + size);
    const payloads = await db.runPayload.findMany({
      where: { runId: { in: batch.map(({ runId }) => runId) } },
      select: { runId: true, output: true },
    });
    const outputs = new Map(payloads.map(({ runId, output }) => [runId, output]));
    yield batch.map((key) => ({ ...key, output: outputs.get(key.runId) ?? NO_OUTPUT }));
  }
}

const NO_OUTPUT = JSON.stringify({ completed: false, sharedContent: [] });
