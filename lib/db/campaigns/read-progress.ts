import { type Db, type Sql, sql } from "../shared/client";
import { votingLabels } from "./labels/read-labels";

export interface CampaignProgress {
  campaignId: number;
  /** Extra labels included. An adjudicated item wants no more than it has. */
  wanted: number;
  given: number;
  /** Items that are adjudicated, or have as many answers to every question as the overlap asks for. */
  complete: number;
}

/**
 * For each regular item, the labels that it has and those that it lacks. It counts what `itemState` reads,
 * without fetching an answer: an item has as many labels as its least answered question.
 */
function countsSql(campaignIds: number[]): Sql {
  return sql`(
    WITH label AS MATERIALIZED (
      SELECT l."itemId", l.whole, CASE WHEN NOT l.whole THEN l.answers END AS part, COALESCE(s.number > c.overlap, false) AS extra
      FROM ${votingLabels} l JOIN "Campaign" c ON c.id = l."campaignId"
      LEFT JOIN "Slot" s ON s."assignmentId" = l."assignmentId"
      WHERE c.id = ANY(${campaignIds}::int[])
    ), wholes AS (
      SELECT "itemId", count(*) FILTER (WHERE whole AND NOT extra) AS labels, count(*) FILTER (WHERE extra) AS extras
      FROM label GROUP BY 1
    ), parts AS (
      SELECT "itemId", min(answers) AS labels FROM (
        SELECT "itemId", count(*) FILTER (WHERE answer <> '') AS answers
        FROM label, unnest(part) WITH ORDINALITY AS given(answer, position)
        WHERE NOT extra GROUP BY "itemId", position) questions
      GROUP BY 1
    )
    SELECT i."campaignId", i.id AS "itemId", n.labels + COALESCE(wholes.extras, 0) AS given,
      n.decided OR n.labels = c.overlap AS complete,
      CASE WHEN n.decided THEN 0 ELSE c.overlap - n.labels + (asked.id IS NOT NULL)::int END AS lacking
    FROM "Campaign" c JOIN "CampaignItem" i ON i."campaignId" = c.id AND i.kind = 'regular'
    LEFT JOIN wholes ON wholes."itemId" = i.id
    LEFT JOIN parts ON parts."itemId" = i.id
    LEFT JOIN "Slot" asked ON asked."itemId" = i.id AND asked.number > c.overlap AND NOT asked.filled,
    LATERAL (
      SELECT least(c.overlap, COALESCE(wholes.labels, 0) + COALESCE(parts.labels, 0)) AS labels,
        i.id IN (SELECT "itemId" FROM "Adjudication") AS decided) n
    WHERE c.id = ANY(${campaignIds}::int[]))`;
}

export function readCampaignProgress(db: Db, campaignIds: number[]): Promise<CampaignProgress[]> {
  return db.$queryRaw`
    SELECT "campaignId", sum(given + lacking)::int AS wanted, sum(given)::int AS given,
      count(*) FILTER (WHERE complete)::int AS complete
    FROM ${countsSql(campaignIds)} items GROUP BY "campaignId"`;
}

/** How many items want more labels than there are people who could still give one. */
export async function countStuckItems(db: Db, campaignId: number, ableMemberIds: number[]): Promise<number> {
  const [{ stuck }] = await db.$queryRaw<[{ stuck: number }]>`
    WITH wanted AS (
      SELECT "itemId", lacking AS labels FROM ${countsSql([campaignId])} items WHERE lacking > 0
    ), barred AS (
      SELECT "itemId", count(*) AS people FROM (
        SELECT "itemId", "memberId" FROM "Assignment" WHERE "memberId" = ANY(${ableMemberIds}::int[]) AND status <> 'open'
        UNION
        SELECT e."itemId", m.id FROM "Exposure" e JOIN "CampaignMember" m ON m."userId" = e."userId"
        WHERE m.id = ANY(${ableMemberIds}::int[])) pairs
      GROUP BY 1
    )
    SELECT count(*)::int AS stuck FROM wanted LEFT JOIN barred USING ("itemId")
    WHERE labels > ${ableMemberIds.length} - COALESCE(people, 0)`;
  return stuck;
}
