import type { Db } from "../shared/client";

export interface CampaignProgress {
  campaignId: number;
  /** Slots, extra ones included. */
  wanted: number;
  given: number;
  /** Items whose every slot is filled. */
  complete: number;
}

export function readCampaignProgress(db: Db, campaignIds: number[]): Promise<CampaignProgress[]> {
  return db.$queryRaw`
    SELECT "campaignId", sum(wanted)::int AS wanted, sum(given)::int AS given,
      count(*) FILTER (WHERE given = wanted)::int AS complete
    FROM (
      SELECT "campaignId", count(*) AS wanted, count(*) FILTER (WHERE filled) AS given
      FROM "Slot" WHERE "campaignId" = ANY(${campaignIds}::int[]) GROUP BY "campaignId", "itemId") items
    GROUP BY "campaignId"`;
}

/** How many items want more labels than there are people who could still give one. */
export async function countStuckItems(db: Db, campaignId: number, ableMemberIds: number[]): Promise<number> {
  const [{ stuck }] = await db.$queryRaw<[{ stuck: number }]>`
    WITH wanted AS (
      SELECT "itemId", count(*) AS labels FROM "Slot" WHERE "campaignId" = ${campaignId} AND NOT filled GROUP BY 1
    ), barred AS (
      SELECT "itemId", count(*) AS people FROM (
        SELECT "itemId", "memberId" FROM "Assignment" WHERE "memberId" = ANY(${ableMemberIds}::int[]) AND status <> 'open'
        UNION
        SELECT e."itemId", m.id FROM "Exposure" e JOIN "CampaignMember" m ON m."userId" = e."userId"
        WHERE m.id = ANY(${ableMemberIds}::int[])) pairs
      GROUP BY 1
    )
    SELECT count(*)::int AS stuck FROM wanted LEFT JOIN barred USING ("itemId")
    WHERE labels > ${ableMemberIds.length} - COALESCE(people, 0)`;
  return stuck;
}
