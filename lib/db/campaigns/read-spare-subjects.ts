import type { Campaign } from "@/lib/core/campaigns/campaign";
import { TASK_INFO } from "@/lib/core/campaigns/tasks";
import { type Db, sql } from "../shared/client";

/** A scenario's id or a run's number, and a line that describes it. */
export interface SpareSubject {
  subject: string;
  summary: string;
}

const SUGGESTIONS = 50;

/** Some of a pool's scenarios or runs that could become practice or gold items, those outside the sample first. */
export function readSpareSubjects(db: Db, { id, task, poolId }: Campaign): Promise<SpareSubject[]> {
  const [subject, source] =
    TASK_INFO[task].unit === "run"
      ? [
          sql`r.id::text`,
          sql`JOIN "Run" r ON r."scenarioId" = v."scenarioId" AND r."viewHash" = v."viewHash" AND r."sharedSomething"
            LEFT JOIN "CampaignItem" i ON i."campaignId" = ${id} AND i."runId" = r.id`,
        ]
      : [
          sql`v."scenarioId"`,
          sql`LEFT JOIN "CampaignItem" i ON i."campaignId" = ${id} AND i.name = v."scenarioId"`,
        ];
  return db.$queryRaw`
    SELECT subject, summary FROM (
      SELECT ${subject} AS subject, left(v.prompt, 100) AS summary, i.id IS NOT NULL AS sampled
      FROM "PoolMember" m JOIN "ScenarioVersion" v ON v.id = m."versionId" ${source}
      WHERE m."poolId" = ${poolId} AND (i.id IS NULL OR i.kind = 'regular')
        AND NOT EXISTS (SELECT FROM "Assignment" a WHERE a."itemId" = i.id)
      LIMIT 5000) spare
    ORDER BY sampled, md5(subject) LIMIT ${SUGGESTIONS}`;
}
