import { noSql, sql } from "@/lib/db/shared/client";
import type { Context } from "../shared/context";

/**
 * Records that the caller is being shown other people's answers to a campaign's items, or to some of them.
 * From then on their own revisions of those items do not count, and they are not given the unanswered ones.
 */
export async function markSeen(
  { db, actor, now }: Context,
  campaignId: number,
  itemIds?: number[],
): Promise<void> {
  if (actor.kind !== "user") return;
  await db.$executeRaw`
    INSERT INTO "Exposure" ("itemId", "userId", "seenAt")
    SELECT DISTINCT a."itemId", ${actor.id}::text, ${now()}::timestamptz
    FROM "CampaignMember" m JOIN "Assignment" a ON a."memberId" = m.id
    WHERE m."campaignId" = ${campaignId} AND m."userId" IS DISTINCT FROM ${actor.id}
      AND a.status = 'submitted' AND a.kind = 'regular'
      ${itemIds ? sql`AND a."itemId" = ANY(${itemIds}::int[])` : noSql}
    ORDER BY 1 ON CONFLICT DO NOTHING`;
}
