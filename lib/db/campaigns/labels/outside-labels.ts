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
}

/** Every assignment of these members, with the answers that count. */
export function readHeldLabels(db: Db, memberIds: number[]): Promise<HeldLabel[]> {
  return db.$queryRaw`
    SELECT a.id AS "assignmentId", a."itemId", a."memberId", r.answers, r.comment, r."missedSecrets"
    FROM "Assignment" a LEFT JOIN ${countedRevisions} r ON r."assignmentId" = a.id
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
  guidelineVersion: number;
  labelledAt: Date;
  seconds: number | null;
}

/** Stores each as its assignment's next revision. Only an extra label takes a slot, which is what marks it as one. */
export async function insertOutsideLabels(tx: Db, campaignId: number, labels: OutsideLabel[]): Promise<void> {
  await tx.$executeRaw`
    WITH given AS MATERIALIZED (
      SELECT * FROM json_to_recordset(${JSON.stringify(labels)}::json) AS n(
        "assignmentId" text, "itemId" int, "memberId" int, answers text[], "missedSecrets" text[], comment text,
        extra bool, "guidelineVersion" int, "labelledAt" timestamptz, seconds float8)
    ), assigned AS (
      INSERT INTO "Assignment" (id, "itemId", "memberId", status, "guidelineVersion", "startedAt", "finishedAt")
      SELECT "assignmentId", "itemId", "memberId", 'submitted', "guidelineVersion",
        "labelledAt" - make_interval(secs => COALESCE(seconds, 0)), CASE WHEN seconds IS NOT NULL THEN "labelledAt" END
      FROM given ON CONFLICT (id) DO NOTHING
    ), marked AS (
      INSERT INTO "Slot" ("campaignId", "itemId", number, rank, "assignmentId", filled)
      SELECT c.id, "itemId", c.overlap + 1, 0, "assignmentId", true
      FROM given, "Campaign" c WHERE extra AND c.id = ${campaignId} ON CONFLICT DO NOTHING
    )
    INSERT INTO "LabelRevision" ("assignmentId", number, answers, "missedSecrets", comment, "guidelineVersion", "createdAt")
    SELECT "assignmentId",
      1 + (SELECT COALESCE(max(number), 0) FROM "LabelRevision" r WHERE r."assignmentId" = given."assignmentId"),
      answers, "missedSecrets", comment, "guidelineVersion", "labelledAt"
    FROM given`;
}

/** For a campaign restored from its export: people's labels take the slots that they had, so its progress is right. */
export async function fillSlotsWithLabels(tx: Db, campaignId: number): Promise<void> {
  await tx.$executeRaw`
    UPDATE "Slot" s SET "assignmentId" = given.id, filled = true
    FROM (
      SELECT a.id, a."itemId", row_number() OVER (PARTITION BY a."itemId" ORDER BY a."finishedAt", m.name) AS number
      FROM "CampaignMember" m JOIN "Assignment" a ON a."memberId" = m.id
      WHERE m."campaignId" = ${campaignId} AND NOT m.machine
        AND NOT EXISTS (SELECT FROM "Slot" taken WHERE taken."assignmentId" = a.id)) given
    WHERE s."itemId" = given."itemId" AND s.number = given.number AND NOT s.filled`;
}
