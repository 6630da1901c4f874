import { z } from "zod";
import { methodsParagraph, type StudyFacts } from "@/lib/core/agreement/methods-paragraph";
import { countsForAgreement, questionAgreement, scaleOf } from "@/lib/core/agreement/questions";
import type { Basis } from "@/lib/core/campaigns/adjudication/decision";
import type { Campaign } from "@/lib/core/campaigns/campaign";
import type { LabelRow } from "@/lib/core/campaigns/labels/label-row";
import { TASK_QUESTIONS } from "@/lib/core/campaigns/tasks";
import { readDecisions } from "@/lib/db/campaigns/adjudication/read-decisions";
import { readLabelRows } from "@/lib/db/campaigns/labels/read-label-rows";
import { requireCampaign } from "@/lib/db/campaigns/read-campaign";
import type { Db } from "@/lib/db/shared/client";
import { campaignId } from "../campaigns/fields";
import { defineUseCase } from "../shared/define-use-case";

/** The export page: the methods paragraph, or null while there is no label. */
export const viewMethods = defineUseCase({
  access: "researcher",
  input: z.object({ id: campaignId }),
  async run({ db }, { id }): Promise<{ campaign: Campaign; paragraph: string | null }> {
    const campaign = await requireCampaign(db, id);
    const labels = await readLabelRows(db, id);
    if (labels.length === 0) return { campaign, paragraph: null };
    const agreement = new Map(
      TASK_QUESTIONS[campaign.task].map((key) => [
        key,
        questionAgreement(
          labels.filter(({ question }) => question === key),
          scaleOf(key),
        ),
      ]),
    );
    return { campaign, paragraph: methodsParagraph(await studyFacts(db, campaign, labels, agreement)) };
  },
});

export async function studyFacts(
  db: Db,
  campaign: Campaign,
  labels: readonly LabelRow[],
  agreement: StudyFacts["agreement"],
): Promise<StudyFacts> {
  const decisions = await readDecisions(db, campaign.id);
  const people = labels.filter(({ machine }) => !machine);
  const names = (rows: readonly LabelRow[]): number => new Set(rows.map(({ annotator }) => annotator)).size;
  const decided = (wanted: Basis): number => decisions.filter(({ basis }) => basis === wanted).length;
  return {
    campaign,
    raters: {
      inQueue: names(people.filter(({ imported }) => !imported)),
      outside: names(people.filter(({ imported }) => imported)),
      machines: names(labels.filter(({ machine }) => machine)),
    },
    labels: {
      counted: labels.filter(countsForAgreement).length,
      extra: people.filter(({ extra }) => extra).length,
    },
    completeItems: decisions.filter(({ complete }) => complete).length,
    decisions: {
      adjudicated: decided("adjudicated"),
      unanimous: decided("unanimous"),
      majority: decided("majority"),
      split: decided("split"),
    },
    practiceItems: await db.campaignItem.count({ where: { campaignId: campaign.id, kind: "practice" } }),
    goldItems: await db.campaignItem.count({ where: { campaignId: campaign.id, kind: "gold" } }),
    guidelineVersions: new Set(people.map(({ guidelineVersion }) => guidelineVersion)).size,
    agreement,
  };
}
