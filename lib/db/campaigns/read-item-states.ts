import type { Campaign } from "@/lib/core/campaigns/campaign";
import { type ItemState, itemState, type Ruling } from "@/lib/core/campaigns/item-state";
import { groupBy } from "@/lib/core/shared/group-by";
import { type Db, noSql, sql } from "../shared/client";
import { readLabels } from "./labels/read-labels";
import { readItems } from "./read-items";

/** A campaign's regular items with their labels and decisions. Only `readAnswers` may call this. */
export async function readItemStates(
  db: Db,
  { id, overlap }: Campaign,
  itemIds?: number[],
): Promise<ItemState[]> {
  const items = await readItems(db, id, itemIds);
  const labels = await readLabels(db, id, itemIds);
  const rulings = await db.$queryRaw<(Ruling & { itemId: number })[]>`
    SELECT j.id, j."itemId", j.answers, j."missedSecrets", j.reason, j."createdAt", u.name AS author
    FROM "Adjudication" j JOIN "CampaignItem" i ON i.id = j."itemId" LEFT JOIN "User" u ON u.id = j."authorId"
    WHERE i."campaignId" = ${id} ${itemIds ? sql`AND i.id = ANY(${itemIds}::int[])` : noSql}
    ORDER BY j.id DESC`;
  const byItem = groupBy(rulings, ({ itemId }) => itemId);
  return items.map((item) => itemState(item, overlap, labels.get(item.id) ?? [], byItem.get(item.id) ?? []));
}
