import { decide, type ItemDecision, weakestBasis } from "@/lib/core/campaigns/adjudication/decision";
import { type Db, noSql, sql } from "@/lib/db/shared/client";
import { readLabels } from "../labels/read-labels";
import { requireCampaign } from "../read-campaign";
import { readItems } from "../read-items";

interface FinalAnswers {
  itemId: number;
  answers: string[];
  missedSecrets: string[];
}

/** What people concluded about each regular item that has a label or an adjudication. Machines have no vote. */
export async function readDecisions(db: Db, campaignId: number, itemIds?: number[]): Promise<ItemDecision[]> {
  const { overlap } = await requireCampaign(db, campaignId);
  const items = await readItems(db, campaignId, itemIds);
  const labels = await readLabels(db, campaignId, itemIds);
  const adjudications = await db.$queryRaw<FinalAnswers[]>`
    SELECT DISTINCT ON (j."itemId") j."itemId", j.answers, j."missedSecrets"
    FROM "Adjudication" j JOIN "CampaignItem" i ON i.id = j."itemId"
    WHERE i."campaignId" = ${campaignId} ${itemIds ? sql`AND i.id = ANY(${itemIds}::int[])` : noSql}
    ORDER BY j."itemId", j.id DESC`;
  const finals = new Map(adjudications.map((final) => [final.itemId, final]));

  return items.flatMap(({ id, name, scenarioId, versionId, runId, probability, questions }) => {
    const people = (labels.get(id) ?? []).filter(({ machine }) => !machine);
    const final = finals.get(id);
    if (people.length === 0 && !final) return [];
    const decided = decide(
      questions,
      people.map(({ answers }) => answers),
      final?.answers,
    );
    return {
      itemId: id,
      name,
      scenarioId,
      versionId,
      runId,
      probability,
      labelCount: people.length,
      complete: final !== undefined || people.length >= overlap,
      basis: weakestBasis(decided),
      questions: decided,
      missedSecrets: final?.missedSecrets ?? [],
      proposedSecrets: [...new Set(people.flatMap(({ missedSecrets }) => missedSecrets))],
    };
  });
}
