import { type Db, noSql, sql } from "../shared/client";
import { countedRevisions } from "./labels/read-labels";

/** What one rater has done in a campaign. */
export interface MemberWork {
  id: number;
  name: string;
  /** An `imported` rater came from a file, and has no account. */
  standing: "active" | "removed" | "disabled" | "imported" | "simulated" | "machine" | "excluded";
  machine: boolean;
  /** Whether they joined by the link. They are `removed` once their part has ended. */
  participant: boolean;
  /** Why they are excluded, if a reason was given. */
  exclusion: string;
  quota: number | null;
  /** On regular items, as are the skips and the time. */
  labels: number;
  skips: number;
  medianSeconds: number | null;
  lastActiveAt: Date | null;
  /** Answers to the questions of gold items, and how many of them were right. */
  goldAnswers: number;
  goldRight: number;
}

/** Of every rater, or of one. */
export function readMemberWork(db: Db, campaignId: number, memberId?: number): Promise<MemberWork[]> {
  return db.$queryRaw`
    SELECT m.id, m.name, m.quota, m.machine, m.exclusion, p."memberId" IS NOT NULL AS participant, work.*, gold.*,
      CASE WHEN m."excludedAt" IS NOT NULL THEN 'excluded' WHEN m.machine THEN 'machine' WHEN m.simulated THEN 'simulated'
        WHEN u.id IS NULL AND p."memberId" IS NULL THEN 'imported'
        WHEN m."removedAt" IS NOT NULL OR p."endedAt" IS NOT NULL THEN 'removed'
        WHEN u."disabledAt" IS NOT NULL THEN 'disabled' ELSE 'active' END AS standing
    FROM "CampaignMember" m LEFT JOIN "User" u ON u.id = m."userId"
    LEFT JOIN "Participant" p ON p."memberId" = m.id, LATERAL (
      SELECT count(*) FILTER (WHERE status = 'submitted' AND kind = 'regular')::int AS labels,
        count(*) FILTER (WHERE status = 'skipped' AND kind = 'regular')::int AS skips,
        percentile_cont(0.5) WITHIN GROUP (ORDER BY extract(epoch FROM "finishedAt" - "startedAt"))
          FILTER (WHERE status = 'submitted' AND kind = 'regular') AS "medianSeconds",
        max("finishedAt") AS "lastActiveAt"
      FROM "Assignment" WHERE "memberId" = m.id
    ) work, LATERAL (
      SELECT count(*)::int AS "goldAnswers", count(*) FILTER (WHERE given = known)::int AS "goldRight"
      FROM "Assignment" a
      JOIN ${countedRevisions} r ON r."assignmentId" = a.id
      JOIN "CampaignItem" i ON i.id = a."itemId", unnest(r.answers, i.expected) AS pair(given, known)
      WHERE a."memberId" = m.id AND a.status = 'submitted' AND a.kind = 'gold' AND known <> ''
    ) gold
    WHERE m."campaignId" = ${campaignId} ${memberId === undefined ? noSql : sql`AND m.id = ${memberId}`}
    ORDER BY lower(m.name)`;
}

/** The median time from opening a regular item to first answering it, over everyone whose labels count. */
export async function readMedianSeconds(db: Db, campaignId: number): Promise<number | null> {
  const [{ seconds }] = await db.$queryRaw<[{ seconds: number | null }]>`
    SELECT percentile_cont(0.5) WITHIN GROUP (ORDER BY extract(epoch FROM "finishedAt" - "startedAt")) AS seconds
    FROM "CampaignMember" m JOIN "Assignment" a ON a."memberId" = m.id
    WHERE m."campaignId" = ${campaignId} AND NOT m.machine AND m."excludedAt" IS NULL
      AND a.status = 'submitted' AND a.kind = 'regular'`;
  return seconds;
}
