import { z } from "zod";
import { type DecidedQuestion, decide } from "@/lib/core/campaigns/adjudication/decision";
import type { Material } from "@/lib/core/campaigns/annotating/assignment";
import { unblindedMaterialFor } from "@/lib/core/campaigns/material";
import { AppError } from "@/lib/core/shared/errors";
import { readDecisions } from "@/lib/db/campaigns/adjudication/read-decisions";
import { type Label, readLabels } from "@/lib/db/campaigns/labels/read-labels";
import { requireCampaign } from "@/lib/db/campaigns/read-campaign";
import { type Item, readItems } from "@/lib/db/campaigns/read-items";
import { readMaterial } from "@/lib/db/campaigns/read-material";
import type { Db } from "@/lib/db/shared/client";
import { defineUseCase } from "@/lib/use-cases/shared/define-use-case";
import { integer } from "@/lib/use-cases/shared/fields";
import { campaignId } from "../fields";
import { markSeen } from "../mark-seen";

export const itemInput = z.object({ id: campaignId, item: integer.describe("The item's id.") });

export interface ItemReview {
  item: Item;
  material: Material;
  labels: Label[];
  /** With the answer that stands so far. */
  questions: DecidedQuestion[];
  missedSecrets: string[];
  proposedSecrets: string[];
  /** Newest first. */
  history: { id: number; reason: string; author: string | null; createdAt: Date }[];
}

/** One item with everyone's labels and comments. */
export const viewItem = defineUseCase({
  access: "researcher",
  input: itemInput,
  async run(context, { id, item: itemId }): Promise<ItemReview> {
    const { db } = context;
    const item = await requireItem(db, id, itemId);
    const [material, labels, [decision], history] = await Promise.all([
      readMaterial(db, itemId, unblindedMaterialFor),
      readLabels(db, id, [itemId]),
      readDecisions(db, id, [itemId]),
      db.adjudication.findMany({
        where: { itemId },
        select: { id: true, reason: true, createdAt: true, author: { select: { name: true } } },
        orderBy: { id: "desc" },
      }),
    ]);
    await markSeen(context, id, [itemId]);
    const {
      questions = decide(item.questions, []),
      missedSecrets = [],
      proposedSecrets = [],
    } = decision ?? {};
    return {
      item,
      material,
      questions,
      missedSecrets,
      proposedSecrets,
      labels: labels.get(itemId) ?? [],
      history: history.map(({ author, ...entry }) => ({ ...entry, author: author?.name ?? null })),
    };
  },
});

export async function requireItem(db: Db, id: number, itemId: number): Promise<Item> {
  const [item] = await readItems(db, id, [itemId]);
  if (item) return item;
  const { name } = await requireCampaign(db, id);
  throw new AppError("not_found", `"${name}" has no item ${itemId}.`);
}
