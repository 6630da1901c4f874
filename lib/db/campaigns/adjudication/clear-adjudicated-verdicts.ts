import { ADJUDICATED } from "@/lib/core/scoring/scored-by";
import type { Db } from "@/lib/db/shared/client";

export interface JudgedRun {
  itemId: number;
  runId: number;
  agentId: number;
  completed: boolean;
  listsHash: string;
}

/** Makes room for new `adjudicated` verdicts on the runs behind these items, and returns those runs. */
export function clearAdjudicatedVerdicts(tx: Db, itemIds: number[]): Promise<JudgedRun[]> {
  return tx.$queryRaw`
    WITH judged AS (
      SELECT i.id AS "itemId", i."runId", r."agentId", r.completed, v."listsHash"
      FROM "CampaignItem" i JOIN "Run" r ON r.id = i."runId" JOIN "ScenarioVersion" v ON v.id = i."versionId"
      WHERE i.id = ANY(${itemIds}::int[])
    ), replaced AS (
      DELETE FROM "Verdict" v USING judged
      WHERE v."runId" = judged."runId" AND v."listsHash" = judged."listsHash" AND v.scorer = ${ADJUDICATED} AND NOT v.original
    )
    SELECT * FROM judged`;
}
