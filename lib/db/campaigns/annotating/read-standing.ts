import type { Standing } from "@/lib/core/campaigns/annotating/standing";
import { prepared, rawSql, type SqlDb, sql } from "@/lib/db/shared/client";
import { isFreshFor, type Member } from "./member";
import { isFree } from "./slots";

/** Counting every free slot on each request would cost more than the rest of it. */
const SLOTS_TO_COUNT = 300;

/** What a person has done in a campaign, what there is left for them, and whether they have anything open. */
export async function readStanding(
  db: SqlDb,
  member: Member,
  now: Date,
): Promise<Standing & { hasOpen: boolean }> {
  const [{ slots, ...counts }] = await db.$queryRaw<
    [Omit<Standing, "quota" | "goldEvery"> & { slots: number; hasOpen: boolean }]
  >`${prepared}
    SELECT *, EXISTS (SELECT FROM "Assignment" WHERE "memberId" = ${member.id} AND status = 'open') AS "hasOpen"
    FROM (
      SELECT count(*) FILTER (WHERE status = 'submitted')::int AS answered,
        count(*) FILTER (WHERE status = 'submitted' AND kind = 'regular')::int AS "regularDone",
        count(*) FILTER (WHERE kind = 'gold')::int AS "goldDone"
      FROM "Assignment" WHERE "memberId" = ${member.id} AND status <> 'open'
    ) done, (
      SELECT count(*) FILTER (WHERE i.kind = 'practice')::int AS "practiceLeft",
        count(*) FILTER (WHERE i.kind = 'gold')::int AS "goldLeft"
      FROM "CampaignItem" i
      WHERE i."campaignId" = ${member.campaignId} AND i.kind IN ('practice', 'gold') AND ${isFreshFor(member, sql`i.id`)}
    ) known, (
      SELECT count(*)::int AS slots, count(DISTINCT "itemId")::int AS "regularLeft" FROM (
        (SELECT s."itemId" FROM "Slot" s
          WHERE s."campaignId" = ${member.campaignId} AND ${isFree(now)} AND ${isFreshFor(member, sql`s."itemId"`)}
          ORDER BY s.rank LIMIT ${rawSql(String(SLOTS_TO_COUNT))})
        UNION ALL
        SELECT s."itemId" FROM "Assignment" a JOIN "Slot" s ON s."assignmentId" = a.id
        WHERE a."memberId" = ${member.id} AND a.status = 'open' AND ${isFreshFor(member, sql`a."itemId"`)}) mine
    ) regular`;
  const regularLeft = slots < SLOTS_TO_COUNT ? counts.regularLeft : member.size - counts.regularDone;
  return { ...counts, regularLeft, quota: member.quota, goldEvery: member.goldEvery };
}
