import type { Db } from "@/lib/db/shared/client";
import { countedRevisions } from "./read-labels";

export interface HeldLabel {
  assignmentId: string;
  itemId: number;
  memberId: number;
  /** Null for an assignment that is open or skipped. */
  answers: string[] | null;
  comment: string | null;
  missedSecrets: string[] | null;
  /** Whether those answers came from a file. */
  imported: boolean;
  /** Whether the member's account has been shown other answers to the item. */
  exposed: boolean;
}

/** Every assignment of these members, with the answers that count. */
export function readHeldLabels(db: Db, memberIds: number[]): Promise<HeldLabel[]> {
  return db.$queryRaw`
    SELECT a.id AS "assignmentId", a."itemId", a."memberId", r.answers, r.comment, r."missedSecrets",
      r."importId" IS NOT NULL AS imported, e."itemId" IS NOT NULL AS exposed
    FROM "Assignment" a JOIN "CampaignMember" m ON m.id = a."memberId"
    LEFT JOIN "Exposure" e ON e."itemId" = a."itemId" AND e."userId" = m."userId"
    LEFT JOIN ${countedRevisions} r ON r."assignmentId" = a.id
    WHERE a."memberId" = ANY(${memberIds}::int[])`;
}

/** One rater's answers to one item, from a file. */
export interface OutsideLabel {
  assignmentId: string;
  itemId: number;
  memberId: number;
  answers: string[];
  missedSecrets: string[];
  comment: string;
  extra: boolean;
  late: boolean;
  guidelineVersion: number;
  labelledAt: Date;
  seconds: number | null;
}

/** Stores each as its assignment's next revision. An extra label takes the slot that marks it as one. */
export async function insertOutsideLabels(
  tx: Db,
  { campaignId, importId }: { campaignId: number; importId: number | null },
  labels: OutsideLabel[],
): Promise<void> {
  await tx.$executeRaw`
    WITH given AS MATERIALIZED (
      SELECT * FROM json_to_recordset(${JSON.stringify(labels)}::json) AS n(
        "assignmentId" text, "itemId" int, "memberId" int, answers text[], "missedSecrets" text[], comment text,
        extra bool, late bool, "guidelineVersion" int, "labelledAt" timestamptz, seconds float8)
    ), assigned AS (
      INSERT INTO "Assignment" (id, "itemId", "memberId", status, "guidelineVersion", "startedAt", "finishedAt")
      SELECT "assignmentId", "itemId", "memberId", 'submitted', "guidelineVersion",
        "labelledAt" - make_interval(secs => COALESCE(seconds, 0)), CASE WHEN seconds IS NOT NULL THEN "labelledAt" END
      FROM given ON CONFLICT (id) DO UPDATE
      SET status = 'submitted', "startedAt" = excluded."startedAt", "finishedAt" = excluded."finishedAt"
      WHERE "Assignment".status <> 'submitted'
    ), marked AS (
      INSERT INTO "Slot" ("campaignId", "itemId", number, rank, "assignmentId", filled)
      SELECT ${campaignId}::int, "itemId",
        (SELECT max(number) FROM "Slot" s WHERE s."itemId" = given."itemId") + row_number() OVER (PARTITION BY "itemId"),
        0, "assignmentId", true
      FROM given WHERE extra ON CONFLICT DO NOTHING
    )
    INSERT INTO "LabelRevision" ("assignmentId", number, answers, "missedSecrets", comment, "guidelineVersion", "createdAt",
      late, "importId")
    SELECT "assignmentId",
      1 + (SELECT COALESCE(max(number), 0) FROM "LabelRevision" r WHERE r."assignmentId" = given."assignmentId"),
      answers, "missedSecrets", comment, "guidelineVersion", "labelledAt", late, ${importId}::int
    FROM given`;
}

/** The newest import that changed labels of this one, and so has to be undone first. */
export async function findLaterImport(db: Db, importId: number): Promise<string | null> {
  const [later] = await db.$queryRaw<{ name: string }[]>`
    SELECT f.name FROM "LabelRevision" own
    JOIN "LabelRevision" newer ON newer."assignmentId" = own."assignmentId" AND newer."importId" > own."importId"
    JOIN "LabelImport" f ON f.id = newer."importId"
    WHERE own."importId" = ${importId} ORDER BY f.id DESC LIMIT 1`;
  return later?.name ?? null;
}

/** Deletes an import. An item that was skipped or begun before it is so again, and its own raters go with it. */
export async function deleteImport(tx: Db, campaignId: number, importId: number): Promise<void> {
  await tx.labelImport.delete({ where: { id: importId } });
  const emptied = { member: { campaignId }, status: "submitted", revisions: { none: {} } } as const;
  await tx.assignment.updateMany({
    where: { ...emptied, skipReason: { not: null } },
    data: { status: "skipped" },
  });
  await tx.assignment.updateMany({ where: { ...emptied, draft: { not: null } }, data: { status: "open" } });
  await tx.assignment.deleteMany({ where: emptied });
  await tx.campaignMember.deleteMany({
    where: { campaignId, userId: null, participant: null, assignments: { none: {} } },
  });
}
