import { putMembers } from "../scenarios/pools/members";
import type { Db } from "../shared/client";

/** Notes that an import also holds these runs, unless it was the one to add them. */
export async function supplyRuns(tx: Db, batchId: number, runIds: number[]): Promise<void> {
  if (runIds.length === 0) return;
  await tx.$executeRaw`
    INSERT INTO "RunSupply" ("batchId", "runId")
    SELECT ${batchId}::int, id FROM "Run" WHERE id = ANY(${runIds}::int[]) AND "batchId" <> ${batchId}
    ON CONFLICT DO NOTHING`;
}

/** Puts versions into a pool on behalf of an import, noting what they replace. Returns how many members changed. */
export async function supplyVersions(
  tx: Db,
  batchId: number,
  poolId: number,
  versionIds: number[],
): Promise<number> {
  await tx.$executeRaw`
    INSERT INTO "VersionSupply" ("batchId", "versionId") SELECT ${batchId}::int, unnest(${versionIds}::int[])
    ON CONFLICT DO NOTHING`;
  await tx.$executeRaw`
    INSERT INTO "PoolChange" ("batchId", "poolId", "scenarioId", "versionId", "replacedVersionId")
    SELECT DISTINCT ON (sv."scenarioId") ${batchId}::int, ${poolId}::int, sv."scenarioId", sv.id,
      (SELECT "versionId" FROM "PoolMember" WHERE "poolId" = ${poolId} AND "scenarioId" = sv."scenarioId")
    FROM unnest(${versionIds}::int[]) WITH ORDINALITY AS n(id, position) JOIN "ScenarioVersion" sv USING (id)
    ORDER BY sv."scenarioId", n.position DESC
    ON CONFLICT ("batchId", "poolId", "scenarioId") DO UPDATE SET "versionId" = excluded."versionId"`;
  return putMembers(tx, poolId, versionIds);
}
