import { type ItemQuestion, withoutDefinitions } from "@/lib/core/campaigns/item-questions";
import type { Db } from "../shared/client";

export interface NewItem {
  name: string;
  versionId: number;
  runId: number | null;
  questions: ItemQuestion[];
  probability: number | null;
  stratum: string;
}

/** Stores regular items. Their ids, and so their places in the queue, follow the order given. */
export async function insertItems(tx: Db, campaignId: number, items: NewItem[]): Promise<void> {
  const column = <T>(pick: (item: NewItem) => T): T[] => items.map(pick);
  await tx.$executeRaw`
    INSERT INTO "CampaignItem" ("campaignId", name, "versionId", "runId", questions, probability, stratum, "freeText")
    SELECT ${campaignId}::int, name, version, run, questions, probability, stratum, free::int[] FROM unnest(
      ${column((item) => item.name)}::text[], ${column((item) => item.versionId)}::int[],
      ${column((item) => item.runId)}::int[], ${column((item) => JSON.stringify(withoutDefinitions(item.questions)))}::text[],
      ${column((item) => item.probability)}::float8[], ${column((item) => item.stratum)}::text[],
      ${column((item) => `{${freeTextPositions(item.questions).join()}}`)}::text[]
    ) WITH ORDINALITY AS n(name, version, run, questions, probability, stratum, free, position)
    ORDER BY position`;
}

function freeTextPositions(questions: ItemQuestion[]): number[] {
  return questions.flatMap(({ definition }, index) => (definition.kind === "text" ? index + 1 : []));
}

/**
 * Gives every regular item its slots. Normally an item is finished before the next is begun, so a campaign
 * that stops early still has overlap. With `inRounds`, every item gets one label before any gets its second:
 * under quotas, the first people would otherwise all spend theirs on the same items.
 */
export async function insertSlots(tx: Db, campaignId: number, { inRounds = false } = {}): Promise<void> {
  const slots = await tx.$executeRaw`
    INSERT INTO "Slot" ("campaignId", "itemId", number, rank)
    SELECT c.id, i.id, number, dense_rank() OVER (ORDER BY i.id) + CASE WHEN ${inRounds} THEN (number - 1) * c.size ELSE 0 END
    FROM "Campaign" c
    JOIN "CampaignItem" i ON i."campaignId" = c.id AND i.kind = 'regular'
    CROSS JOIN generate_series(1, c.overlap) AS number
    WHERE c.id = ${campaignId}
    ON CONFLICT DO NOTHING`;
  // Until it knows how many there are, the planner would sort them all for each lease.
  if (slots > 1000) await tx.$executeRaw`ANALYZE "CampaignItem", "Slot"`;
}
