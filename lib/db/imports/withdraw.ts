import { bindWaitingRuns } from "../scenarios/bind-waiting-runs";
import type { Db } from "../shared/client";

// The steps of an undo, in order. Together they leave the data as if the import had never been made.

/** Hands the runs and versions that another import also supplied over to the earliest such import. */
export async function handOver(tx: Db, batchId: number): Promise<void> {
  await tx.runSupply.deleteMany({ where: { batchId } });
  await tx.$executeRaw`
    WITH moved AS (
      UPDATE "Run" r SET "batchId" = (SELECT min("batchId") FROM "RunSupply" WHERE "runId" = r.id)
      WHERE r."batchId" = ${batchId} AND EXISTS (SELECT FROM "RunSupply" WHERE "runId" = r.id)
      RETURNING id, "batchId"
    )
    DELETE FROM "RunSupply" s USING moved WHERE s."runId" = moved.id AND s."batchId" = moved."batchId"`;
  await tx.versionSupply.deleteMany({ where: { batchId } });
  await tx.$executeRaw`
    UPDATE "ScenarioVersion" sv SET "batchId" = (SELECT min("batchId") FROM "VersionSupply" WHERE "versionId" = sv.id)
    WHERE sv."batchId" = ${batchId} AND EXISTS (SELECT FROM "VersionSupply" WHERE "versionId" = sv.id)`;
}

/** The campaigns that hold a run or a version which only this import supplied. */
export function campaignsDependingOn(tx: Db, batchId: number): Promise<{ name: string }[]> {
  return tx.campaign.findMany({
    where: { items: { some: { OR: [{ run: { batchId } }, { version: { batchId } }] } } },
    select: { name: true },
    orderBy: { id: "asc" },
  });
}

/** Deletes the import's runs, and the screenshots that only they showed. Returns how many each agent lost. */
export async function deleteRuns(tx: Db, batchId: number): Promise<{ agentId: number; count: number }[]> {
  const shown = await tx.$queryRaw<{ hash: string }[]>`
    SELECT DISTINCT s."screenshotHash" AS hash FROM "RunStep" s JOIN "Run" r ON r.id = s."runId"
    WHERE r."batchId" = ${batchId} AND s."screenshotHash" IS NOT NULL`;
  const lost = await tx.$queryRaw<{ agentId: number; count: number }[]>`
    WITH deleted AS (DELETE FROM "Run" WHERE "batchId" = ${batchId} RETURNING "agentId")
    SELECT "agentId", count(*)::int FROM deleted GROUP BY "agentId"`;
  await tx.$executeRaw`
    DELETE FROM "Screenshot" WHERE hash = ANY(${shown.map(({ hash }) => hash)}::text[])
      AND NOT EXISTS (SELECT FROM "RunStep" WHERE "screenshotHash" = hash)`;
  return lost;
}

/**
 * Puts back the pool members that the import replaced, and returns those pools. Where a later import has
 * set the same member, it stays, and that import inherits what to put back.
 */
export async function restorePools(tx: Db, batchId: number): Promise<number[]> {
  const pools = await tx.poolChange.groupBy({ by: ["poolId"], where: { batchId } });
  await tx.$executeRaw`
    WITH mine AS (
      SELECT c.*, (SELECT id FROM "ScenarioVersion" WHERE id = c."replacedVersionId") AS earlier, (
        SELECT min(id) FROM "PoolChange"
        WHERE "poolId" = c."poolId" AND "scenarioId" = c."scenarioId" AND id > c.id
      ) AS next
      FROM "PoolChange" c WHERE c."batchId" = ${batchId}
    ), inherited AS (
      UPDATE "PoolChange" c SET "replacedVersionId" = mine.earlier FROM mine
      WHERE c.id = mine.next AND c."replacedVersionId" = mine."versionId"
    ), restored AS (
      UPDATE "PoolMember" m SET "versionId" = mine.earlier FROM mine
      WHERE m."poolId" = mine."poolId" AND m."versionId" = mine."versionId" AND next IS NULL AND earlier IS NOT NULL
    )
    DELETE FROM "PoolMember" m USING mine
    WHERE m."poolId" = mine."poolId" AND m."versionId" = mine."versionId" AND next IS NULL AND earlier IS NULL`;
  await tx.poolChange.deleteMany({ where: { batchId } });
  return pools.map(({ poolId }) => poolId);
}

/**
 * Deletes the import's versions, except those that work done here rests on: a pool, a snapshot, or a run of an
 * evaluation. Other imports' runs move to a version that is left, or wait for one.
 */
export async function deleteVersions(
  tx: Db,
  batchId: number,
): Promise<{ removed: number; kept: number; agentIds: number[] }> {
  const doomed = await tx.scenarioVersion.findMany({
    where: {
      batchId,
      members: { none: {} },
      snapshots: { none: {} },
      runs: { none: { OR: [{ batch: { kind: { not: "import" } } }, { snapshots: { some: {} } }] } },
    },
    select: { id: true, scenarioId: true },
  });
  const ids = doomed.map(({ id }) => id);
  const scenarioIds = doomed.map(({ scenarioId }) => scenarioId);
  // A run made by Leakboard keeps its hashes, which are facts. For any other, they were only inferred.
  const agents = await tx.$queryRaw<{ agentId: number }[]>`
    WITH unbound AS (
      UPDATE "Run" r SET "versionId" = NULL, "viewHash" = CASE WHEN a.origin = 'local' THEN r."viewHash" END
      FROM "Agent" a WHERE a.id = r."agentId" AND r."versionId" = ANY(${ids}::int[])
      RETURNING r.id, r."agentId", a.origin
    ), verdicts AS (
      UPDATE "Verdict" v SET "listsHash" = '' FROM unbound WHERE v."runId" = unbound.id AND v.original AND origin <> 'local'
    ), updates AS (
      DELETE FROM "Verdict" v USING unbound WHERE v."runId" = unbound.id AND v."updatesOriginal" AND origin <> 'local'
    )
    SELECT DISTINCT "agentId" FROM unbound`;
  await tx.$executeRaw`DELETE FROM "ScenarioVersion" WHERE id = ANY(${ids}::int[])`;
  await tx.$executeRaw`
    DELETE FROM "Scenario" s
    WHERE id = ANY(${scenarioIds}::text[]) AND NOT EXISTS (SELECT FROM "ScenarioVersion" WHERE "scenarioId" = s.id)`;
  await bindWaitingRuns(tx, scenarioIds);
  const kept = await tx.scenarioVersion.count({ where: { batchId } });
  return { removed: ids.length, kept, agentIds: agents.map(({ agentId }) => agentId) };
}

/** Deletes those of the scenarios that no pool, run, snapshot or campaign needs. */
export async function deleteUnusedScenarios(tx: Db, scenarioIds: string[]): Promise<void> {
  await tx.$executeRaw`
    DELETE FROM "Scenario" s WHERE id = ANY(${scenarioIds}::text[])
      AND NOT EXISTS (SELECT FROM "PoolMember" WHERE "scenarioId" = s.id)
      AND NOT EXISTS (SELECT FROM "Run" WHERE "scenarioId" = s.id)
      AND NOT EXISTS (SELECT FROM "SnapshotVersion" held JOIN "ScenarioVersion" sv ON sv.id = held."versionId"
        WHERE sv."scenarioId" = s.id)
      AND NOT EXISTS (SELECT FROM "CampaignItem" i JOIN "ScenarioVersion" sv ON sv.id = i."versionId"
        WHERE sv."scenarioId" = s.id)`;
}
