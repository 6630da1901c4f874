import { z } from "zod";
import type { Campaign } from "@/lib/core/campaigns/campaign";
import { judgedName } from "@/lib/core/campaigns/labels/label-row";
import { NONE } from "@/lib/core/campaigns/questions/answers";
import type { CampaignQuestion } from "@/lib/core/campaigns/questions/question";
import { readCampaigns, requireCampaign } from "@/lib/db/campaigns/read-campaign";
import { readItems } from "@/lib/db/campaigns/read-items";
import { labelsCsv, labelsJson } from "@/lib/formats/campaigns/labels/write-labels";
import { csvText } from "@/lib/formats/shared/tables/to-csv";
import type { TableFile } from "@/lib/formats/shared/tables/write-table";
import { defineUseCase } from "@/lib/use-cases/shared/define-use-case";
import { label } from "@/lib/use-cases/shared/fields";
import { requirePool } from "@/lib/use-cases/shared/scope";
import { campaignId } from "../fields";
import { readAnswers } from "../read-answers";

/** One campaign's labels. Practice and gold items are left out. */
export const downloadLabels = defineUseCase({
  access: "researcher",
  input: z.object({ id: campaignId, format: z.enum(["csv", "json"]).default("csv") }),
  async run(context, { id, format }): Promise<TableFile> {
    const { campaign, rows } = await readAnswers(context, id, { shows: "everything" });
    const labels = rows();
    const fileName = `${fileStem(campaign)}-labels.${format}`;
    return format === "csv"
      ? { fileName, mediaType: "text/csv", text: labelsCsv(campaign, labels) }
      : { fileName, mediaType: "application/json", text: labelsJson(campaign, labels) };
  },
});

/** A CSV file for each campaign that has labels, or for those on one pool. */
export const exportLabels = defineUseCase({
  access: "researcher",
  input: z.object({ pool: label.optional() }),
  async run(context, { pool }): Promise<{ name: string; text: string; labels: number }[]> {
    const { db } = context;
    const where = pool === undefined ? {} : { poolId: (await requirePool(db, pool)).id };
    const files = [];
    for (const campaign of await readCampaigns(db, where)) {
      const labels = (await readAnswers(context, campaign.id, { shows: "everything" })).rows();
      if (labels.length === 0) continue;
      files.push({
        name: `${fileStem(campaign)}-labels.csv`,
        text: labelsCsv(campaign, labels),
        labels: labels.length,
      });
    }
    return files;
  },
});

/** Every question of a campaign, with the annotator and the label left to fill in. */
export const downloadBlankSheet = defineUseCase({
  access: "researcher",
  input: z.object({ id: campaignId }),
  async run({ db }, { id }): Promise<TableFile> {
    const campaign = await requireCampaign(db, id);
    const rows = (await readItems(db, id)).flatMap(({ name, questions }) =>
      questions.map(({ question, subject, definition }) => [
        judgedName(name, subject),
        "",
        question,
        "",
        "",
        optionsHint(definition),
      ]),
    );
    const text = csvText([["item", "annotator", "question", "label", "comment", "options"], ...rows]);
    return { fileName: `${fileStem(campaign)}-blank.csv`, mediaType: "text/csv", text };
  },
});

function optionsHint({ kind, options, optional }: CampaignQuestion): string {
  if (kind === "text") return optional ? "Free text, which may stay empty" : "Free text";
  return kind === "several"
    ? `Any of ${options.join(" / ")}, with | between them, or ${NONE}`
    : options.join(" / ");
}

/** "campaign-3-pilot-round": safe on any file system, and different for each campaign. */
export function fileStem({ id, name }: Pick<Campaign, "id" | "name">): string {
  const words =
    name
      .normalize("NFKD")
      .toLowerCase()
      .replace(/\p{M}/gu, "")
      .match(/[a-z0-9]+/g) ?? [];
  return ["campaign", id, ...words].join("-").slice(0, 60);
}
