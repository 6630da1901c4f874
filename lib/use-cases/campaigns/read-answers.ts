import { z } from "zod";
import type { Campaign } from "@/lib/core/campaigns/campaign";
import { type ItemState, isBegun } from "@/lib/core/campaigns/item-state";
import { type LabelRow, labelRows } from "@/lib/core/campaigns/labels/label-row";
import { readItemsAtStake, recordExposure } from "@/lib/db/campaigns/exposure";
import { requireCampaign } from "@/lib/db/campaigns/read-campaign";
import { readItemStates } from "@/lib/db/campaigns/read-item-states";
import type { Db } from "@/lib/db/shared/client";
import { authorize } from "../shared/access";
import { authorIdOf, type Context } from "../shared/context";
import { defineUseCase } from "../shared/define-use-case";
import { campaignId } from "./fields";

interface Reading {
  /**
   * What the asker gets to see. Once they have seen an item, their own later answers to it do not count.
   * - `totals`: figures over many items, and single items only through `reveal`.
   * - `finished`: the decisions on complete items. One that still waits for the asker's own label is left out.
   * - `everything`: every label, at the cost of the asker's queue. Only for what they asked for after a warning.
   */
  shows: "totals" | "finished" | "everything";
  /** Without these, all regular items. */
  itemIds?: number[];
  /** The transaction to read in. */
  tx?: Db;
}

export interface Revealed<Row> {
  shown: Row[];
  /** How many rows could be shown, on all pages. */
  total: number;
  /** How many more are about items that wait for the asker's own label. */
  withheld: number;
}

export interface Answers {
  campaign: Campaign;
  /** The items that have a vote or an adjudication, in the order of the queue. */
  decisions: ItemState[];
  /** The same, and those that have neither. */
  items: ItemState[];
  /** The labels, a row for each rater and question. */
  rows(): LabelRow[];
  /** A page of a list about single items, recorded as seen. It never costs the asker an item of their queue. */
  reveal<Row extends { itemId: number }>(rows: Row[], limit: number, offset?: number): Promise<Revealed<Row>>;
}

/** The one reader of labels and decisions. It refuses anyone but a researcher, and records what they are shown. */
export async function readAnswers(
  context: Context,
  id: number,
  { shows, itemIds, tx }: Reading,
): Promise<Answers> {
  await authorize(context, "researcher");
  const db = tx ?? context.db;
  const campaign = await requireCampaign(db, id);
  const record = async (seen: { itemId: number }[]): Promise<void> => {
    const userId = authorIdOf(context);
    const ids = seen.map(({ itemId }) => itemId);
    if (userId) await recordExposure(db, userId, ids, context.now());
  };
  const spareQueue = async <Row extends { itemId: number }>(rows: Row[]): Promise<Row[]> => {
    const waiting = await itemsAtStake(context, id, db);
    return rows.filter(({ itemId }) => !waiting.has(itemId));
  };

  const all = await readItemStates(db, campaign, itemIds);
  const items = shows === "finished" ? await spareQueue(all.filter(({ complete }) => complete)) : all;
  if (shows !== "totals") await record(items);
  return {
    campaign,
    items,
    decisions: items.filter(isBegun),
    rows: () => labelRows(items),
    async reveal(rows, limit, offset = 0) {
      const open = await spareQueue(rows);
      const shown = open.slice(offset, offset + limit);
      await record(shown);
      return { shown, total: open.length, withheld: rows.length - open.length };
    },
  };
}

/** How many items a download of the labels would take from the asker's queue. */
export const countItemsAtStake = defineUseCase({
  access: "researcher",
  input: z.object({ id: campaignId }),
  run: async (context, { id }): Promise<number> => (await itemsAtStake(context, id)).size,
});

/** The items that would leave the asker's queue if they were shown everything. */
export async function itemsAtStake(context: Context, id: number, db: Db = context.db): Promise<Set<number>> {
  const userId = authorIdOf(context);
  return userId ? readItemsAtStake(db, userId, id) : new Set();
}
