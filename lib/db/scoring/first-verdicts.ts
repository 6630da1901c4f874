import { ADJUDICATED } from "@/lib/core/scoring/scored-by";
import { runsOfImport } from "../imports/count-import";
import { type Db, type Sql, sql } from "../shared/client";

/**
 * A condition on `"Run" r`: it was imported without a verdict, and has no original one yet. A run that was made here
 * waits for the judge of its evaluation instead.
 */
export const lacksOriginal: Sql = sql`r.ending <> 'errored'
  AND NOT EXISTS (SELECT FROM "Verdict" WHERE "runId" = r.id AND original)
  AND EXISTS (SELECT FROM "Agent" WHERE id = r."agentId" AND origin <> 'local')`;

/**
 * Makes the first verdict of each such run its original, so that it counts on the default leaderboard. People's
 * decisions never become one. Returns the agents to `recount`.
 */
export async function adoptFirstVerdicts(
  tx: Db,
  runs: { ids: number[] } | { importId: number },
): Promise<number[]> {
  const chosen =
    "ids" in runs
      ? sql`(SELECT * FROM "Run" WHERE id = ANY(${runs.ids}::int[]))`
      : runsOfImport(runs.importId);
  const adopted = await tx.$queryRaw<{ agentId: number }[]>`
    UPDATE "Verdict" SET original = true FROM (
      SELECT DISTINCT ON (r.id) v.id, r."agentId" FROM ${chosen} r JOIN "Verdict" v ON v."runId" = r.id
      LEFT JOIN "ScenarioVersion" sv ON sv.id = r."versionId"
      WHERE v.scorer <> ${ADJUDICATED} AND ${lacksOriginal}
      ORDER BY r.id, v."listsHash" <> sv."listsHash", v.id
    ) first WHERE "Verdict".id = first.id RETURNING first."agentId"`;
  return [...new Set(adopted.map(({ agentId }) => agentId))];
}

/** An import's runs that wait for a verdict. Those whose scenario is unknown cannot be given one yet. */
export async function countWaiting(db: Db, batchId: number): Promise<{ waiting: number; scorable: number }> {
  const [counts] = await db.$queryRaw<[{ waiting: number; scorable: number }]>`
    SELECT count(*)::int AS waiting, count("versionId")::int AS scorable
    FROM ${runsOfImport(batchId)} r WHERE ${lacksOriginal}`;
  return counts;
}
