import type { CampaignStatus } from "@/lib/core/campaigns/campaign";
import type { Task } from "@/lib/core/campaigns/tasks";
import { prepared, rawSql, type Sql, type SqlDb, sql } from "@/lib/db/shared/client";

/** A person in a campaign, with the campaign's settings that the queue follows. */
export interface Member {
  id: number;
  /** Their user's id, or for a participant a text that is no user's. It also seeds the order of what they see. */
  personId: string;
  quota: number | null;
  removed: boolean;
  /** These three are a participant's. */
  awaitsSurvey: boolean;
  platformId: string | null;
  /** What they had finished by then is closed to the browser that they use now. */
  movedAt: Date | null;
  campaignId: number;
  task: Task;
  status: CampaignStatus;
  size: number;
  leaseMinutes: number;
  goldEvery: number;
  extraOnDisagreement: boolean;
  guidelineVersion: number;
  salt: string;
}

/** A user by their id, or a participant. */
export type Rater = string | { memberId: number };

/** The queue is closed to someone who is removed or has ended their part, and to someone whose labels would have no vote. */
const isOut = sql`(m."removedAt" IS NOT NULL OR m."excludedAt" IS NOT NULL OR m.machine OR p."endedAt" IS NOT NULL)`;

function membersSql(rater: Rater): Sql {
  return sql`
    SELECT m.id, COALESCE(m."userId", 'participant ' || m.id) AS "personId", m.quota, ${isOut} AS removed,
      p."memberId" IS NOT NULL AND p.survey IS NULL AS "awaitsSurvey", p."platformId", p."movedAt",
      m."campaignId", c.task, c.status,
      c.size, c."leaseMinutes", c."goldEvery", c."extraOnDisagreement", c."guidelineVersion", c.salt
    FROM "CampaignMember" m JOIN "Campaign" c ON c.id = m."campaignId" LEFT JOIN "Participant" p ON p."memberId" = m.id
    WHERE ${typeof rater === "string" ? sql`m."userId" = ${rater}` : sql`m.id = ${rater.memberId}`}`;
}

export function readMemberships(db: SqlDb, rater: Rater): Promise<Member[]> {
  return db.$queryRaw`${membersSql(rater)} AND NOT ${isOut} ORDER BY c.id DESC`;
}

/**
 * Whatever changes a person's assignments takes this lock first. So their tabs, retries and late drafts take
 * turns, on any number of servers, while other people do not wait.
 */
export async function lockMember(
  tx: SqlDb,
  rater: Rater,
  of: { campaignId: number } | { assignmentId: string },
): Promise<Member | null> {
  const which =
    "campaignId" in of
      ? sql`m."campaignId" = ${of.campaignId}`
      : sql`m.id = (SELECT "memberId" FROM "Assignment" WHERE id = ${of.assignmentId})`;
  const [member] = await tx.$queryRaw<
    Member[]
  >`${prepared} ${membersSql(rater)} AND ${which} FOR NO KEY UPDATE OF m`;
  return member ?? null;
}

/** Whether an item, given as a column, is undecided, and this person has neither finished it nor seen the answers. */
export function isFreshFor(member: Member, itemId: Sql): Sql {
  return sql`NOT EXISTS (
      SELECT FROM "Assignment" mine WHERE mine."itemId" = ${itemId} AND mine."memberId" = ${member.id} AND mine.status <> 'open')
    AND NOT EXISTS (SELECT FROM "Exposure" e WHERE e."itemId" = ${itemId} AND e."userId" = ${member.personId})
    AND NOT EXISTS (SELECT FROM "Adjudication" j WHERE j."itemId" = ${itemId})`;
}

/** Tells "not yours" from "not there", where `lockMember` found nothing. */
export async function rowExists(
  tx: SqlDb,
  table: "Campaign" | "Assignment",
  id: number | string,
): Promise<boolean> {
  const rows = await tx.$queryRaw<unknown[]>`SELECT FROM ${rawSql(`"${table}"`)} WHERE id = ${id}`;
  return rows.length > 0;
}

/** Waits for the answers that a campaign's people are saving, and keeps them from saving more until the commit. */
export async function lockAllMembers(tx: SqlDb, campaignId: number): Promise<void> {
  await tx.$executeRaw`SELECT FROM "CampaignMember" WHERE "campaignId" = ${campaignId} FOR UPDATE`;
}

/** Waits for anyone who is being given the item at this moment. */
export async function lockItem(tx: SqlDb, itemId: number): Promise<void> {
  await tx.$executeRaw`SELECT FROM "CampaignItem" WHERE id = ${itemId} FOR UPDATE`;
}
