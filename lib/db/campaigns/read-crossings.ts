import type { Crossing } from "@/lib/core/campaigns/blindness";
import type { Db } from "../shared/client";

export interface Crowd {
  /** Left out for a campaign that is still being planned. */
  campaignId?: number;
  scenarioIds: string[];
  userIds: string[];
}

export function readCrossings(db: Db, { campaignId = 0, scenarioIds, userIds }: Crowd): Promise<Crossing[]> {
  return db.$queryRaw`
    WITH shared AS MATERIALIZED (
      SELECT i.id, i."campaignId", v."scenarioId" FROM "CampaignItem" i JOIN "ScenarioVersion" v ON v.id = i."versionId"
      WHERE i."campaignId" <> ${campaignId} AND v."scenarioId" = ANY(${scenarioIds}::text[])
    ), shown AS (
      SELECT a."memberId", count(DISTINCT shared."scenarioId")::int AS seen
      FROM shared JOIN "Assignment" a ON a."itemId" = shared.id GROUP BY 1
    )
    SELECT m.name AS annotator, c.name AS campaign, c.task, COALESCE(shown.seen, 0) AS seen,
      c.status <> 'closed' AND m."removedAt" IS NULL AS active
    FROM "CampaignMember" m JOIN "Campaign" c ON c.id = m."campaignId" LEFT JOIN shown ON shown."memberId" = m.id
    WHERE m."userId" = ANY(${userIds}::text[]) AND c.id IN (SELECT "campaignId" FROM shared)
    ORDER BY c.id, m.name`;
}
