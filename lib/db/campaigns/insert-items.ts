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
 * - `by_item`: an item is finished before the next is begun, so a campaign that stops early still has overlap.
 * - `rounds`: every item gets one label before any gets its second. Under quotas, the first people would otherwise
 *   all spend theirs on the same items.
 * - `shuffled_rounds`: each further round has another order. People who come one after another would otherwise fall
 *   into groups with no item in common, whose answers cannot be compared.
 */
export type SlotOrder = "by_item" | "rounds" | "shuffled_rounds";

/** Gives every regular item its slots. */
export async function insertSlots(tx: Db, campaignId: number, order: SlotOrder = "by_item"): Promise<void> {
  const slots = await tx.$executeRaw`
    INSERT INTO "Slot" ("campaignId", "itemId", number, rank)
    SELECT c.id, i.id, number,
      CASE WHEN ${order === "by_item"} THEN 0 ELSE (number - 1) * c.size END + row_number() OVER (
        PARTITION BY number
        ORDER BY CASE WHEN ${order === "shuffled_rounds"} AND number > 1 THEN md5(number || '/' || i.place) END, i.place)
    FROM "Campaign" c
    CROSS JOIN (
      SELECT id, row_number() OVER (ORDER BY id) AS place FROM "CampaignItem"
      WHERE "campaignId" = ${campaignId} AND kind = 'regular') i
    CROSS JOIN generate_series(1, c.overlap) AS number
    WHERE c.id = ${campaignId}
    ON CONFLICT DO NOTHING`;
  // Until it knows how many there are, the planner would sort them all for each lease.
  if (slots > 1000) await tx.$executeRaw`ANALYZE "CampaignItem", "Slot"`;
}
