import { z } from "zod";
import { AppError } from "@/lib/core/shared/errors";
import { quote } from "@/lib/core/shared/text/quote";
import { deleteImport, findLaterImport } from "@/lib/db/campaigns/labels/outside-labels";
import { syncSlots } from "@/lib/db/campaigns/labels/sync-slots";
import { requireCampaign } from "@/lib/db/campaigns/read-campaign";
import { audit } from "@/lib/use-cases/shared/audit";
import { defineUseCase } from "@/lib/use-cases/shared/define-use-case";
import { integer } from "@/lib/use-cases/shared/fields";
import { campaignId } from "../fields";
import { lockLabels } from "./store-labels";

export const labelImportSchema = z.object({
  id: z.int(),
  name: z.string(),
  labels: z.int().describe("How many it added or changed."),
  created_at: z.string(),
});

export type LabelImport = z.output<typeof labelImportSchema>;

/** The files whose labels a campaign holds, newest first. */
export const listLabelImports = defineUseCase({
  access: "researcher",
  input: z.object({ id: campaignId }),
  async run({ db }, input): Promise<LabelImport[]> {
    await requireCampaign(db, input.id);
    const imports = await db.labelImport.findMany({
      where: { campaignId: input.id },
      orderBy: { id: "desc" },
    });
    return imports.map(({ id, name, labels, createdAt }) => ({
      id,
      name,
      labels,
      created_at: createdAt.toISOString(),
    }));
  },
});

/** Removes the labels that a file added, and puts back those that it changed. Final decisions stay. */
export const undoLabelImport = defineUseCase({
  access: "researcher",
  input: z.object({ id: campaignId, import_id: integer }),
  run: (context, { id, import_id: importId }): Promise<void> =>
    context.db.$transaction(async (tx) => {
      const campaign = await requireCampaign(tx, id);
      await lockLabels(tx, id);
      const file = await tx.labelImport.findFirst({ where: { id: importId, campaignId: id } });
      if (!file) throw new AppError("not_found", `"${campaign.name}" has no label import ${importId}.`);
      const later = await findLaterImport(tx, importId);
      if (later !== null) {
        throw new AppError(
          "conflict",
          `A later import, ${quote(later)}, changed some of these labels. Undo that one first.`,
        );
      }
      await deleteImport(tx, id, importId);
      await syncSlots(tx, id);
      await audit(context, tx, "labels.import_undone", `${campaign.name}: ${file.name}`);
    }),
});
