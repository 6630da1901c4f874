import { z } from "zod";
import {
  againstOthers,
  type Confusion,
  confusionOf,
  disputedItems,
  pairsWithOthers,
} from "@/lib/core/agreement/breakdown";
import { type Measured, measuredQuestions, measuredScale, ratingsOf } from "@/lib/core/agreement/measured";
import { type PairKappa, pairwiseKappas, sheetsOf } from "@/lib/core/agreement/pairs";
import type { CampaignAgreement } from "@/lib/core/agreement/questions";
import { countsForAgreement } from "@/lib/core/agreement/questions";
import { byName, type Scale } from "@/lib/core/agreement/rating";
import type { Campaign } from "@/lib/core/campaigns/campaign";
import type { LabelRow } from "@/lib/core/campaigns/labels/label-row";
import type { Question } from "@/lib/core/campaigns/tasks";
import { AppError } from "@/lib/core/shared/errors";
import {
  annotatorTable,
  coefficientTable,
  machineTable,
  summaryTable,
} from "@/lib/formats/agreement/agreement-tables";
import type { DataTable } from "@/lib/formats/shared/tables/table";
import { campaignId } from "../campaigns/fields";
import { type Revealed, readAnswers } from "../campaigns/read-answers";
import { defineUseCase } from "../shared/define-use-case";
import { label } from "../shared/fields";
import { campaignAgreement } from "./campaign-agreement";

const DISPUTES_SHOWN = 10;

/** The question that a study is most often about. */
const LEADING: Question[] = ["decision", "should_share", "secret_revealed"];

export interface Dispute extends Pick<LabelRow, "item" | "itemId" | "scenarioId" | "subject"> {
  /** Who gave each label, in the order of the options. */
  votes: { label: string; annotators: string[] }[];
}

export interface AgreementView {
  campaign: Campaign;
  labels: { people: number; machines: number; extra: number };
  summary: DataTable;
  machines: DataTable | null;
  question: Question;
  measured: Measured;
  coefficients: DataTable;
  annotators: DataTable;
  /** The people who have answered this question, and then the machine raters. */
  raters: { name: string; machine: boolean }[];
  pairs: PairKappa[];
  confusion: Confusion & { a?: string; b?: string };
  disputes: Revealed<Dispute>;
}

/** The agreement page: every question in brief, and one in depth. */
export const viewAgreement = defineUseCase({
  access: "researcher",
  input: z.object({ id: campaignId, question: label.optional(), a: label.optional(), b: label.optional() }),
  async run(context, { id, a, b, ...input }): Promise<AgreementView> {
    const { campaign, rows, reveal } = await readAnswers(context, id, { shows: "totals" });
    const asked = measuredQuestions(campaign.questions);
    const measured = input.question
      ? asked.find(({ key }) => key === input.question)
      : (asked.find(({ key }) => LEADING.includes(key)) ?? asked[0]);
    if (!measured) {
      throw new AppError(
        "invalid_input",
        `question must be one of: ${asked.map(({ key }) => key).join(", ")}.`,
      );
    }
    const question = measured.key;

    const all = rows();
    const questions = await campaignAgreement(context.db, campaign, all);
    const agreement = questions.get(question) as CampaignAgreement;
    const own = ratingsOf(measured, all);
    const people = own.filter(countsForAgreement);
    const scale = measuredScale(measured, own);
    const compared = againstOthers(people, people, scale);
    const disputes = await reveal(disputesAmong(people, scale), DISPUTES_SHOWN);

    const labelsOf = (name?: string): LabelRow[] =>
      name ? own.filter((row) => row.annotator === name && !row.extra) : people;
    const pairs = [...pairsWithOthers(labelsOf(a), labelsOf(b)).values()].flat();
    return {
      campaign,
      labels: {
        people: all.filter(countsForAgreement).length,
        machines: all.filter(({ machine }) => machine).length,
        extra: all.filter(({ extra }) => extra).length,
      },
      summary: summaryTable(campaign, questions),
      machines: machineTable(campaign, questions),
      question,
      measured,
      coefficients: coefficientTable(campaign, new Map([[question, agreement]])),
      annotators: annotatorTable(campaign, new Map([[question, compared]])),
      raters: [
        ...compared.map(({ annotator }) => ({ name: annotator, machine: false })),
        ...(agreement.machine_raters ?? []).map(({ annotator }) => ({ name: annotator, machine: true })),
      ],
      pairs:
        compared.length === 2
          ? pairwiseKappas(sheetsOf(people))
          : (agreement.pairwise_cohen_kappa?.pairs ?? []),
      confusion: { ...confusionOf(pairs, scale.levels), a, b },
      disputes,
    };
  },
});

/** Worst first. */
function disputesAmong(labels: LabelRow[], scale: Scale): Dispute[] {
  return disputedItems(labels, scale).map((ratings) => {
    const [{ item, itemId, scenarioId, subject }] = ratings as [LabelRow];
    const votes = scale.levels.map((label) => ({
      label,
      annotators: ratings.flatMap((rating) => (rating.label === label ? rating.annotator : [])).sort(byName),
    }));
    return {
      item,
      itemId,
      scenarioId,
      subject,
      votes: votes.filter(({ annotators }) => annotators.length > 0),
    };
  });
}
