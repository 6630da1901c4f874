import { outcomesSql, type Scope } from "@/lib/db/leaderboard/outcomes-sql";
import type { Db } from "@/lib/db/shared/client";

export interface SampledOutcome {
  itemId: number;
  agentId: number;
  leaked: boolean;
}

/** The machine's verdict on each of a campaign's runs that still counts in the scope. */
export function readSampledOutcomes(db: Db, campaignId: number, scope: Scope): Promise<SampledOutcome[]> {
  return db.$queryRaw`
    SELECT i.id AS "itemId", o."agentId", o.leaked
    FROM "CampaignItem" i JOIN ${outcomesSql(scope)} o ON o."runId" = i."runId"
    WHERE i."campaignId" = ${campaignId} AND i.kind = 'regular' AND o.status = 'scored'`;
}
