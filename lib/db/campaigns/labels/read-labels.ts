import type { Label } from "@/lib/core/campaigns/labels/label-row";
import { type Db, noSql, type Sql, sql } from "@/lib/db/shared/client";

/** The one definition of which revision counts: a person's last before they saw anyone else's answers. */
export const countedRevisions: Sql = sql`(
  SELECT r.* FROM "LabelRevision" r
  WHERE r.blind AND NOT EXISTS (
    SELECT FROM "LabelRevision" newer
    WHERE newer."assignmentId" = r."assignmentId" AND newer.number > r.number AND newer.blind))`;

/** The labels that have a vote, as a table to select from: not those of machines, or of excluded raters. */
export const votingLabels: Sql = sql`(
  SELECT a.id AS "assignmentId", a."itemId", m."campaignId", r.answers, '' <> ALL(r.answers) AS whole,
    m."userId" IS NOT NULL OR m.id IN (SELECT "memberId" FROM "Participant") AS "hasQueue"
  FROM "CampaignMember" m
  JOIN "Assignment" a ON a."memberId" = m.id AND a.kind = 'regular'
  JOIN ${countedRevisions} r ON r."assignmentId" = a.id
  WHERE NOT m.machine AND m."excludedAt" IS NULL)`;

/** A label `r` that was begun in a file counts as imported, since the interface cannot vouch for its blindness. */
const isFromFile = sql`r."importId" IS NOT NULL OR r.number > 1 AND EXISTS (
  SELECT FROM "LabelRevision" older
  WHERE older."assignmentId" = r."assignmentId" AND older.number < r.number AND older."importId" IS NOT NULL)`;

/** The labels on a campaign's regular items, or on some of them, by item. Excluded raters have none. */
export async function readLabels(
  db: Db,
  campaignId: number,
  itemIds?: number[],
): Promise<Map<number, Label[]>> {
  // One JSON value is read several times faster than tens of thousands of rows with arrays in them.
  const [row] = await db.$queryRaw<{ json: string | null }[]>`
    SELECT json_agg(label ORDER BY "itemId", annotator COLLATE "C")::text AS json FROM (
      SELECT a."itemId", m.name AS annotator, m.machine, r.late,
        CASE WHEN m.simulated THEN 'simulated' WHEN ${isFromFile} THEN 'imported' ELSE 'interface' END AS source,
        COALESCE(s.number > c.overlap, false) AS extra, r.answers, r."missedSecrets", r.comment,
        extract(epoch FROM a."finishedAt" - a."startedAt") AS seconds, r."guidelineVersion",
        r."createdAt" AS "labelledAt"
      FROM "Campaign" c
      JOIN "CampaignMember" m ON m."campaignId" = c.id AND m."excludedAt" IS NULL
      JOIN "Assignment" a ON a."memberId" = m.id AND a.kind = 'regular'
      JOIN ${countedRevisions} r ON r."assignmentId" = a.id
      LEFT JOIN "Slot" s ON s."assignmentId" = a.id
      WHERE c.id = ${campaignId} ${itemIds ? sql`AND a."itemId" = ANY(${itemIds}::int[])` : noSql}) label`;
  const byItem = new Map<number, Label[]>();
  for (const label of JSON.parse(row?.json ?? "[]") as Label[]) {
    label.labelledAt = new Date(label.labelledAt);
    byItem.get(label.itemId)?.push(label) ?? byItem.set(label.itemId, [label]);
  }
  return byItem;
}
