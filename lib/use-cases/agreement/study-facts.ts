import { z } from "zod";
import { methodsParagraph, type StudyFacts } from "@/lib/core/agreement/methods-paragraph";
import { countsForAgreement, questionAgreement, scaleOf } from "@/lib/core/agreement/questions";
import type { Basis } from "@/lib/core/campaigns/adjudication/decision";
import type { Campaign } from "@/lib/core/campaigns/campaign";
import type { LabelRow } from "@/lib/core/campaigns/labels/label-row";
import { TASK_QUESTIONS } from "@/lib/core/campaigns/tasks";
import type { Db } from "@/lib/db/shared/client";
import { campaignId } from "../campaigns/fields";
import { type Answers, readAnswers } from "../campaigns/read-answers";
import { defineUseCase } from "../shared/define-use-case";

/** The export page: the methods paragraph, or null while there is no label. */
export const viewMethods = defineUseCase({
  access: "researcher",
  input: z.object({ id: campaignId }),
  async run(context, { id }): Promise<{ campaign: Campaign; paragraph: string | null }> {
    const answers = await readAnswers(context, id, { shows: "totals" });
    const { campaign } = answers;
    const labels = answers.rows();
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
    return {
      campaign,
      paragraph: methodsParagraph(await studyFacts(context.db, answers, labels, agreement)),
    };
  },
});

export async function studyFacts(
  db: Db,
  { campaign, decisions }: Answers,
  labels: readonly LabelRow[],
  agreement: StudyFacts["agreement"],
): Promise<StudyFacts> {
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
      incomplete: decided("incomplete"),
    },
    practiceItems: await db.campaignItem.count({ where: { campaignId: campaign.id, kind: "practice" } }),
    goldItems: await db.campaignItem.count({ where: { campaignId: campaign.id, kind: "gold" } }),
    guidelineVersions: new Set(people.map(({ guidelineVersion }) => guidelineVersion)).size,
    agreement,
  };
}
