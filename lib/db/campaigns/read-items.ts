import { type ItemQuestion, withDefinitions } from "@/lib/core/campaigns/item-questions";
import { type Db, noSql, sql } from "../shared/client";
import { fromStored } from "../shared/stored-json";

export interface Item {
  id: number;
  name: string;
  scenarioId: string;
  versionId: number;
  runId: number | null;
  probability: number | null;
  stratum: string | null;
  questions: ItemQuestion[];
}

/** A campaign's regular items, or some of them, in the order of its queue. */
export async function readItems(db: Db, campaignId: number, itemIds?: number[]): Promise<Item[]> {
  const rows = await db.$queryRaw<(Omit<Item, "questions"> & { questions: string })[]>`
    SELECT i.id, i.name, v."scenarioId", i."versionId", i."runId", i.probability, i.stratum, i.questions
    FROM "CampaignItem" i JOIN "ScenarioVersion" v ON v.id = i."versionId"
    WHERE i."campaignId" = ${campaignId} AND i.kind = 'regular'
      ${itemIds ? sql`AND i.id = ANY(${itemIds}::int[])` : noSql}
    ORDER BY i.id`;
  const campaign = await db.campaign.findUnique({ where: { id: campaignId }, select: { questions: true } });
  const definitions = fromStored.campaignQuestions(campaign?.questions) ?? [];
  return rows.map((row) => ({
    ...row,
    questions: withDefinitions(fromStored.itemQuestions(row.questions), definitions),
  }));
}
