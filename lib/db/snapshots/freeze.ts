import { type Selection, selectedSql } from "../analysis/selection";
import { outcomesSql } from "../leaderboard/outcomes-sql";
import { findingApplies } from "../scenarios/checks/findings-sql";
import { matchingScenarios } from "../scenarios/find-scenarios";
import { type Db, noSql, sql } from "../shared/client";

/** Held while a snapshot is made, and by whatever removes a verdict that one may be about to hold. */
export const SNAPSHOT_LOCK = "snapshots";

/** Records the runs that a selection counts, their verdicts, and the scenario versions. Returns how many runs. */
export async function freezeSelection(tx: Db, snapshotId: number, selection: Selection): Promise<number> {
  // One statement, so that runs and verdicts are of the same moment.
  const runs = await tx.$executeRaw`
    WITH counted AS (SELECT * FROM ${selectedSql(selection)} o), verdicts AS (
      INSERT INTO "SnapshotVerdict" ("snapshotId", scorer, "runId", "verdictId", outdated)
      SELECT ${snapshotId}, ${selection.scorer}, "runId", "verdictId", outdated FROM counted WHERE "verdictId" IS NOT NULL)
    INSERT INTO "SnapshotRun" ("snapshotId", "runId", sample, "versionId", mode)
    SELECT ${snapshotId}, "runId", sample, "versionId", mode FROM counted`;
  await updateStatistics(tx);

  // A pool's scenarios without a run are held too, since coverage is measured against them.
  const inPool = selection.poolId === null ? noSql : sql`OR ${matchingScenarios(selection)}`;
  await tx.$executeRaw`
    INSERT INTO "SnapshotVersion" ("snapshotId", "versionId", rules)
    SELECT ${snapshotId}, sv.id,
      ARRAY(SELECT DISTINCT rule FROM "Finding" f WHERE f."versionId" = sv.id AND ${findingApplies(selection)})
    FROM "ScenarioVersion" sv
    WHERE sv.id IN (SELECT "versionId" FROM "SnapshotRun" WHERE "snapshotId" = ${snapshotId}) ${inPool}`;
  await updateStatistics(tx);
  return runs;
}

/** Adds the verdicts of another scorer on the snapshot's runs. */
export async function freezeVerdicts(
  tx: Db,
  snapshotId: number,
  { poolId, scorer }: Pick<Selection, "poolId" | "scorer">,
): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO "SnapshotVerdict" ("snapshotId", scorer, "runId", "verdictId", outdated)
    SELECT ${snapshotId}, ${scorer}, o."runId", o."verdictId", o.outdated
    FROM ${outcomesSql({ poolId, scorer, includeSuperseded: true })} o
    JOIN "SnapshotRun" s ON s."snapshotId" = ${snapshotId} AND s."runId" = o."runId"
    WHERE o."verdictId" IS NOT NULL`;
}

/** Without them Postgres takes a new snapshot for a few rows, and chooses plans that take minutes on many runs. */
async function updateStatistics(tx: Db): Promise<void> {
  await tx.$executeRaw`ANALYZE "SnapshotRun", "SnapshotVerdict", "SnapshotVersion"`;
}
