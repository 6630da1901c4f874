import { noSql, type SqlDb, sql } from "../shared/client";
import { countedRevisions } from "./labels/read-labels";

/**
 * Gives one more slot to each item whose people have all answered and disagree, if the campaign asks for that.
 * An extra slot that nobody has taken goes again once the item is agreed or adjudicated.
 */
export async function syncExtraSlots(tx: SqlDb, campaignId: number, itemIds?: number[]): Promise<void> {
  const chosen = itemIds ? sql`AND s."itemId" = ANY(${itemIds}::int[])` : noSql;
  await tx.$executeRaw`
    WITH disputed AS (
      SELECT s."itemId", c.overlap + 1 AS number, min(s.rank) AS rank
      FROM "Campaign" c
      JOIN "Slot" s ON s."campaignId" = c.id AND s.filled AND s.number <= c.overlap ${chosen}
      JOIN ${countedRevisions} r ON r."assignmentId" = s."assignmentId"
      WHERE c.id = ${campaignId} AND c."extraOnDisagreement"
        AND NOT EXISTS (SELECT FROM "Adjudication" j WHERE j."itemId" = s."itemId")
      GROUP BY s."itemId", c.overlap HAVING count(*) = c.overlap AND count(DISTINCT r.answers) > 1
    ), settled AS (
      DELETE FROM "Slot" s USING "Campaign" c
      WHERE c.id = ${campaignId} AND s."campaignId" = c.id AND s.number > c.overlap ${chosen}
        AND NOT s.filled AND (s."assignmentId" IS NULL OR s."leasedUntil" < now())
        AND s."itemId" NOT IN (SELECT "itemId" FROM disputed)
    )
    INSERT INTO "Slot" ("campaignId", "itemId", number, rank)
    SELECT ${campaignId}::int, "itemId", number, rank FROM disputed ON CONFLICT DO NOTHING`;
}
