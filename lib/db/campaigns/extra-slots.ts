import { noSql, type SqlDb, sql } from "../shared/client";
import { countedRevisions, votingLabels } from "./labels/read-labels";

/**
 * Gives one more slot to each item whose people have all answered and disagree, if the campaign asks for that.
 * Free text is no disagreement. An extra label that has lost its vote is asked for anew. An extra slot that
 * nobody has taken goes again once it is not needed.
 */
export async function syncExtraSlots(tx: SqlDb, campaignId: number, itemIds?: number[]): Promise<void> {
  const chosen = itemIds ? sql`AND s."itemId" = ANY(${itemIds}::int[])` : noSql;
  await tx.$executeRaw`
    WITH disputed AS (
      SELECT s."itemId", min(s.rank) AS rank
      FROM "Campaign" c
      JOIN "Slot" s ON s."campaignId" = c.id AND s.filled AND s.number <= c.overlap ${chosen}
      JOIN ${countedRevisions} r ON r."assignmentId" = s."assignmentId"
      JOIN "CampaignItem" i ON i.id = s."itemId"
      WHERE c.id = ${campaignId} AND c."extraOnDisagreement"
        AND NOT EXISTS (SELECT FROM "Adjudication" j WHERE j."itemId" = s."itemId")
        AND NOT EXISTS (
          SELECT FROM "Slot" extra JOIN ${votingLabels} l ON l."assignmentId" = extra."assignmentId"
          WHERE extra."itemId" = s."itemId" AND extra.number > c.overlap AND extra.filled)
      GROUP BY s."itemId", c.overlap HAVING count(*) = c.overlap AND count(DISTINCT ARRAY(
        SELECT answer FROM unnest(r.answers) WITH ORDINALITY AS given(answer, position)
        WHERE position <> ALL(i."freeText") ORDER BY position)) > 1
    ), settled AS (
      DELETE FROM "Slot" s USING "Campaign" c
      WHERE c.id = ${campaignId} AND s."campaignId" = c.id AND s.number > c.overlap ${chosen}
        AND NOT s.filled AND (s."assignmentId" IS NULL OR s."leasedUntil" < now())
        AND s."itemId" NOT IN (SELECT "itemId" FROM disputed)
    )
    INSERT INTO "Slot" ("campaignId", "itemId", number, rank)
    SELECT ${campaignId}::int, d."itemId", max(s.number) + 1, d.rank FROM disputed d JOIN "Slot" s USING ("itemId")
    GROUP BY d."itemId", d.rank HAVING bool_and(s.filled) ON CONFLICT DO NOTHING`;
}
