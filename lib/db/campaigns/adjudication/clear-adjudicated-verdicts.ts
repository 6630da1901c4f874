import { ADJUDICATED } from "@/lib/core/scoring/scored-by";
import { REPLACED } from "@/lib/db/scoring/chosen-verdict";
import type { Db } from "@/lib/db/shared/client";
import { lockUntilCommit } from "@/lib/db/shared/locks";
import { SNAPSHOT_LOCK } from "@/lib/db/snapshots/freeze";

export interface JudgedRun {
  itemId: number;
  runId: number;
  agentId: number;
  completed: boolean;
  listsHash: string;
}

/** Makes room for new `adjudicated` verdicts on the runs behind these items, and returns those runs. */
export async function clearAdjudicatedVerdicts(tx: Db, itemIds: number[]): Promise<JudgedRun[]> {
  await lockUntilCommit(tx, SNAPSHOT_LOCK);
  return tx.$queryRaw`
    WITH judged AS (
      SELECT i.id AS "itemId", i."runId", r."agentId", r.completed, v."listsHash"
      FROM "CampaignItem" i JOIN "Run" r ON r.id = i."runId" JOIN "ScenarioVersion" v ON v.id = i."versionId"
      WHERE i.id = ANY(${itemIds}::int[])
    ), earlier AS (
      SELECT v.id, EXISTS (SELECT FROM "SnapshotVerdict" WHERE "verdictId" = v.id) AS held FROM "Verdict" v, judged
      WHERE v."runId" = judged."runId" AND v."listsHash" = judged."listsHash" AND v.scorer = ${ADJUDICATED} AND NOT v.original
    ), removed AS (
      DELETE FROM "Verdict" WHERE id IN (SELECT id FROM earlier WHERE NOT held)
    ), kept AS (
      UPDATE "Verdict" SET "listsHash" = ${REPLACED} || id WHERE id IN (SELECT id FROM earlier WHERE held)
    )
    SELECT * FROM judged`;
}
