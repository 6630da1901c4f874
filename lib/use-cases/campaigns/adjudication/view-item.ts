import { z } from "zod";
import type { Material } from "@/lib/core/campaigns/annotating/assignment";
import type { ItemState } from "@/lib/core/campaigns/item-state";
import { unblindedMaterialFor } from "@/lib/core/campaigns/material";
import { AppError } from "@/lib/core/shared/errors";
import { requireCampaign } from "@/lib/db/campaigns/read-campaign";
import { type Item, readItems } from "@/lib/db/campaigns/read-items";
import { readMaterial } from "@/lib/db/campaigns/read-material";
import type { Db } from "@/lib/db/shared/client";
import { defineUseCase } from "@/lib/use-cases/shared/define-use-case";
import { flag, integer } from "@/lib/use-cases/shared/fields";
import { campaignId } from "../fields";
import { itemsAtStake, readAnswers } from "../read-answers";

export const itemInput = z.object({ id: campaignId, item: integer.describe("The item's id.") });

export interface ItemReview extends ItemState {
  material: Material;
}

/** One item with everyone's labels and comments. Null while it waits for the reader's own label, unless they insist. */
export const viewItem = defineUseCase({
  access: "researcher",
  input: itemInput.extend({ anyway: flag.default(false) }),
  async run(context, { id, item: itemId, anyway }): Promise<ItemReview | null> {
    await requireItem(context.db, id, itemId);
    if (!anyway && (await itemsAtStake(context, id)).has(itemId)) return null;
    const { items } = await readAnswers(context, id, { shows: "everything", itemIds: [itemId] });
    return {
      ...(items[0] as ItemState),
      material: await readMaterial(context.db, itemId, unblindedMaterialFor),
    };
  },
});

export async function requireItem(db: Db, id: number, itemId: number): Promise<Item> {
  const [item] = await readItems(db, id, [itemId]);
  if (item) return item;
  const { name } = await requireCampaign(db, id);
  throw new AppError("not_found", `"${name}" has no item ${itemId}.`);
}
