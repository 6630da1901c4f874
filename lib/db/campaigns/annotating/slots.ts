import { prepared, type Sql, type SqlDb, sql } from "@/lib/db/shared/client";
import { isFreshFor, type Member } from "./member";

/** A slot `s` that nobody holds, or whose lease has run out. */
export function isFree(now: Date): Sql {
  return sql`NOT s.filled AND (s."leasedUntil" IS NULL OR s."leasedUntil" <= ${now})`;
}

function leaseEnd({ leaseMinutes }: Member, now: Date): Date {
  return new Date(now.getTime() + leaseMinutes * 60_000);
}

/** Opens the assignment for the item in `picked`. One that was handed on earlier is reopened with its draft. */
function openAssignment(member: Member, now: Date): Sql {
  return sql`
    INSERT INTO "Assignment" (id, "itemId", "memberId", kind, status, "guidelineVersion", "startedAt")
    SELECT gen_random_uuid(), "itemId", ${member.id}, kind, 'open', ${member.guidelineVersion}, ${now} FROM picked
    ON CONFLICT ("itemId", "memberId") DO UPDATE
      SET "startedAt" = excluded."startedAt", "guidelineVersion" = excluded."guidelineVersion"
    RETURNING id`;
}

/** Leases the first free slot on an item that is new to this person, and returns the assignment's id. */
export async function leaseNextSlot(tx: SqlDb, member: Member, now: Date): Promise<string | null> {
  const [leased] = await tx.$queryRaw<{ id: string }[]>`${prepared}
    WITH picked AS MATERIALIZED (
      SELECT s.id, s."itemId", 'regular'::"ItemKind" AS kind FROM "Slot" s
      WHERE s."campaignId" = ${member.campaignId} AND ${isFree(now)} AND ${isFreshFor(member, sql`s."itemId"`)}
      ORDER BY s.rank LIMIT 1 FOR UPDATE OF s SKIP LOCKED
    ), opened AS (${openAssignment(member, now)})
    UPDATE "Slot" s SET "assignmentId" = opened.id, "leasedUntil" = ${leaseEnd(member, now)}
    FROM picked, opened WHERE s.id = picked.id RETURNING opened.id`;
  return leased?.id ?? null;
}

/** Practice and gold items need no slot, since everyone gets them. Gold comes in another order for each person. */
export async function openKnownItem(
  tx: SqlDb,
  member: Member,
  kind: "practice" | "gold",
  now: Date,
): Promise<string | null> {
  const order = kind === "gold" ? sql`md5(i.id || ${member.personId}::text)` : sql`i.id`;
  const [opened] = await tx.$queryRaw<{ id: string }[]>`${prepared}
    WITH picked AS (
      SELECT i.id AS "itemId", i.kind FROM "CampaignItem" i
      WHERE i."campaignId" = ${member.campaignId} AND i.kind = ${kind}::"ItemKind" AND ${isFreshFor(member, sql`i.id`)}
      ORDER BY ${order} LIMIT 1
    ) ${openAssignment(member, now)}`;
  return opened?.id ?? null;
}

/** The assignment that this person has open and still holds, with its lease renewed. */
export async function renewCurrent(tx: SqlDb, member: Member, now: Date): Promise<string | null> {
  const [current] = await tx.$queryRaw<{ id: string }[]>`${prepared}
    WITH unfinished AS (
      SELECT a.id, a.kind FROM "Assignment" a
      WHERE a."memberId" = ${member.id} AND a.status = 'open' AND ${isFreshFor(member, sql`a."itemId"`)}
    ), held AS (
      UPDATE "Slot" s SET "leasedUntil" = ${leaseEnd(member, now)}
      FROM unfinished WHERE s."assignmentId" = unfinished.id RETURNING s."assignmentId"
    )
    UPDATE "Assignment" SET "guidelineVersion" = ${member.guidelineVersion}
    WHERE id IN (SELECT id FROM unfinished WHERE kind <> 'regular' UNION SELECT "assignmentId" FROM held)
    RETURNING id`;
  return current?.id ?? null;
}

export async function renewLease(tx: SqlDb, member: Member, assignmentId: string, now: Date): Promise<void> {
  await tx.$executeRaw`${prepared}
    UPDATE "Slot" SET "leasedUntil" = ${leaseEnd(member, now)} WHERE "assignmentId" = ${assignmentId} AND NOT filled`;
}

/** Fills the slot that an assignment holds. A lease that has run out is still good until someone else takes it. */
export async function fillHeldSlot(tx: SqlDb, assignmentId: string): Promise<boolean> {
  const filled = await tx.$executeRaw`${prepared}
    UPDATE "Slot" SET filled = true, "leasedUntil" = NULL WHERE "assignmentId" = ${assignmentId}`;
  return filled > 0;
}

/** Fills another slot of the same item, for an answer that comes after its own slot was skipped or handed on. */
export async function fillFreeSlot(
  tx: SqlDb,
  assignment: { id: string; itemId: number },
  now: Date,
): Promise<boolean> {
  const filled = await tx.$executeRaw`
    UPDATE "Slot" SET filled = true, "leasedUntil" = NULL, "assignmentId" = ${assignment.id}
    WHERE id = (
      SELECT s.id FROM "Slot" s WHERE s."itemId" = ${assignment.itemId} AND ${isFree(now)}
      ORDER BY s.number LIMIT 1 FOR UPDATE SKIP LOCKED)`;
  return filled > 0;
}

/** Hands back the unfilled slots of one assignment, or of all of a person's. */
export async function releaseSlots(
  tx: SqlDb,
  assignment: { id: string } | { memberId: number },
): Promise<void> {
  const which = "id" in assignment ? sql`id = ${assignment.id}` : sql`"memberId" = ${assignment.memberId}`;
  await tx.$executeRaw`
    UPDATE "Slot" SET "assignmentId" = NULL, "leasedUntil" = NULL
    WHERE NOT filled AND "assignmentId" IN (SELECT id FROM "Assignment" WHERE ${which})`;
}
