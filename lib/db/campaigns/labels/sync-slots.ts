import { type Db, noSql, sql } from "@/lib/db/shared/client";
import { syncExtraSlots } from "../extra-slots";
import { votingLabels } from "./read-labels";

/** Waits for the answers that are being saved, to some items or to all, and holds back further ones. */
export async function lockRaters(tx: Db, campaignId: number, itemIds?: number[]): Promise<void> {
  const given = sql`AND id IN (SELECT "memberId" FROM "Assignment" WHERE "itemId" = ANY(${itemIds}::int[]))`;
  await tx.$executeRaw`
    SELECT FROM "CampaignMember" WHERE "campaignId" = ${campaignId} ${itemIds ? given : noSql}
    ORDER BY id FOR NO KEY UPDATE`;
}

/**
 * Makes the queue follow labels that came or went outside it. A slot is filled by an annotator's whole label
 * that has a vote, and by nothing else. Outside raters take no one's place, unless `outsiders` is set.
 */
export async function syncSlots(tx: Db, campaignId: number, { outsiders = false } = {}): Promise<void> {
  // What a file answered only in part is left for its annotator to finish in the queue.
  await tx.$executeRaw`
    UPDATE "Assignment" a SET status = CASE WHEN "skipReason" IS NULL THEN 'open' ELSE 'skipped' END::"AssignmentStatus"
    FROM ${votingLabels} l
    WHERE l."campaignId" = ${campaignId} AND a.id = l."assignmentId" AND a.status = 'submitted'
      AND NOT l.whole AND l."hasQueue"`;
  // A filled extra slot stays while its label does, since it is what marks that label as extra.
  await tx.$executeRaw`
    UPDATE "Slot" s SET "assignmentId" = NULL, "leasedUntil" = NULL, filled = false
    FROM "Campaign" c
    WHERE c.id = ${campaignId} AND s."campaignId" = c.id AND (s.filled OR s."assignmentId" IS NOT NULL)
      AND NOT EXISTS (SELECT FROM ${votingLabels} l WHERE l."assignmentId" = s."assignmentId" AND l.whole)
      AND NOT EXISTS (
        SELECT FROM "Assignment" a JOIN "CampaignMember" m ON m.id = a."memberId"
        WHERE a.id = s."assignmentId" AND CASE WHEN s.filled THEN s.number > c.overlap AND a.status = 'submitted'
          ELSE a.status = 'open' AND NOT m.machine AND m."excludedAt" IS NULL END)`;
  await tx.$executeRaw`
    UPDATE "Slot" s SET filled = true, "leasedUntil" = NULL FROM "Assignment" a
    WHERE s."campaignId" = ${campaignId} AND NOT s.filled AND a.id = s."assignmentId" AND a.status = 'submitted'`;
  await tx.$executeRaw`
    WITH unplaced AS MATERIALIZED (
      SELECT l."assignmentId", l."itemId", row_number() OVER (PARTITION BY l."itemId" ORDER BY l."assignmentId") AS place
      FROM ${votingLabels} l
      WHERE l."campaignId" = ${campaignId} AND l.whole AND (${outsiders}::bool OR l."hasQueue")
        AND NOT EXISTS (SELECT FROM "Slot" taken WHERE taken."assignmentId" = l."assignmentId")
    ), unfilled AS MATERIALIZED (
      SELECT s.id, s."itemId",
        row_number() OVER (PARTITION BY s."itemId" ORDER BY s."leasedUntil" NULLS FIRST, s.number) AS place
      FROM "Slot" s JOIN "Campaign" c ON c.id = s."campaignId"
      WHERE c.id = ${campaignId} AND NOT s.filled AND s.number <= c.overlap
    )
    UPDATE "Slot" s SET "assignmentId" = unplaced."assignmentId", filled = true, "leasedUntil" = NULL
    FROM unplaced JOIN unfilled USING ("itemId", place) WHERE s.id = unfilled.id`;
  await syncExtraSlots(tx, campaignId);
}
