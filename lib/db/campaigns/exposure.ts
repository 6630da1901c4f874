import { type Db, sql } from "../shared/client";
import { isFreshFor, readMemberships } from "./annotating/member";

/** Records that a user has been shown these items. An item that nobody else has answered gives nothing away. */
export async function recordExposure(db: Db, userId: string, itemIds: number[], now: Date): Promise<void> {
  if (itemIds.length === 0) return;
  await db.$executeRaw`
    INSERT INTO "Exposure" ("itemId", "userId", "seenAt")
    SELECT DISTINCT a."itemId", ${userId}::text, ${now}::timestamptz
    FROM "Assignment" a JOIN "CampaignMember" m ON m.id = a."memberId"
    WHERE a."itemId" = ANY(${itemIds}::int[]) AND a.status = 'submitted' AND m."userId" IS DISTINCT FROM ${userId}
    ORDER BY 1 ON CONFLICT DO NOTHING`;
}

/** The items that a user could still be given to label, and would lose by seeing the others' answers to them. */
export async function readItemsAtStake(db: Db, userId: string, campaignId: number): Promise<Set<number>> {
  const member = (await readMemberships(db, userId)).find((each) => each.campaignId === campaignId);
  if (!member || member.status === "closed") return new Set();
  const done = await db.assignment.count({
    where: { memberId: member.id, status: "submitted", kind: "regular" },
  });
  if (member.quota !== null && done >= member.quota) return new Set();
  const rows = await db.$queryRaw<{ itemId: number }[]>`
    SELECT DISTINCT s."itemId" FROM "Slot" s
    WHERE s."campaignId" = ${campaignId} AND NOT s.filled AND ${isFreshFor(member, sql`s."itemId"`)}
      AND EXISTS (SELECT FROM "Assignment" a WHERE a."itemId" = s."itemId" AND a.status = 'submitted')`;
  return new Set(rows.map(({ itemId }) => itemId));
}
