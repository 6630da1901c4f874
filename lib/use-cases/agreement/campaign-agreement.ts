import { againstOthers } from "@/lib/core/agreement/breakdown";
import { machineAnswers, PARTIES } from "@/lib/core/agreement/judge-audit/answers";
import { measuredQuestions, measuredScale, ratingsOf } from "@/lib/core/agreement/measured";
import {
  type AgreementByQuestion,
  type CampaignAgreement,
  countsForAgreement,
  measuredAgreement,
} from "@/lib/core/agreement/questions";
import type { Rating } from "@/lib/core/agreement/rating";
import type { Campaign } from "@/lib/core/campaigns/campaign";
import { judgedName, type LabelRow } from "@/lib/core/campaigns/labels/label-row";
import type { Question } from "@/lib/core/campaigns/tasks";
import { groupBy } from "@/lib/core/shared/group-by";
import { readJudgedRuns } from "@/lib/db/agreement/judge-audit/read-judged-runs";
import type { Db } from "@/lib/db/shared/client";
import { mapYielding } from "../leaderboard/views/map-outcomes";

/** The agreement on each of the campaign's questions, also on those that have no label yet. */
export async function campaignAgreement(
  db: Db,
  campaign: Campaign,
  labels: readonly LabelRow[],
): Promise<AgreementByQuestion> {
  const verdicts = campaign.task === "verdicts" ? await verdictRatings(db, campaign.id) : null;
  const entries = await mapYielding(measuredQuestions(campaign.questions), (measured) => {
    const [question, own] = [measured.key, ratingsOf(measured, labels)];
    const agreement: CampaignAgreement = measuredAgreement(measured, own);
    if (verdicts) {
      const scale = measuredScale(measured, own);
      const compared = againstOthers(verdicts.get(question) ?? [], own.filter(countsForAgreement), scale);
      agreement.against_verdicts = Object.fromEntries(
        compared.map(({ annotator, ...rest }) => [annotator.trim(), rest]),
      );
    }
    return [question, agreement] as const;
  });
  return new Map(entries);
}

/** What matcher, judge and final verdict would have answered, as if they were annotators. */
async function verdictRatings(db: Db, campaignId: number): Promise<Map<Question, Rating[]>> {
  const runs = await readJudgedRuns(db, campaignId, { originalOnly: true });
  const ratings = runs.flatMap(({ name, questions, output, verdicts: [original] }) => {
    const answers = original ? machineAnswers(original.verdict, questions, output) : {};
    return questions.flatMap(({ question, subject }, index) => {
      const item = judgedName(name, subject);
      return PARTIES.flatMap((party) => {
        const label = answers[party]?.labels[index];
        // No person's name starts with a space, so someone called "judge" is not taken for the judge.
        return label ? [{ question, item, annotator: ` ${party}`, label }] : [];
      });
    });
  });
  return groupBy(ratings, ({ question }) => question);
}
