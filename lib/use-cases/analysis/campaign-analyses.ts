import { z } from "zod";
import { QUESTIONS } from "@/lib/core/analysis/questions";
import { plural } from "@/lib/core/shared/format";
import { itemsTable, ratersTable } from "@/lib/formats/agreement/disagreement-tables";
import { readBackground } from "../agreement/disagreement/read-background";
import {
  chooseQuestion,
  intervalUnit,
  studyDisagreement,
} from "../agreement/disagreement/study-disagreement";
import { POOL_GONE, viewImpact } from "../agreement/impact/view-impact";
import { viewAudit } from "../agreement/judge-audit/view-audit";
import { campaignId } from "../campaigns/fields";
import { readAnswers } from "../campaigns/read-answers";
import { label } from "../shared/fields";
import { defineAnalysis } from "./define-analysis";
import { robustnessNotices } from "./robustness";

// These are about one campaign, so their pages and routes stand under it, and they are not among `ANALYSES`.

const NOTHING_TO_AUDIT =
  "There is nothing to compare. An audit needs a campaign on verdicts, with a labelled run that has a verdict on the same item lists.";

export const disagreement = defineAnalysis({
  name: "disagreement",
  title: "Disagreement",
  question: { topic: "Disagreement", text: "Where do raters part ways?" },
  summary: "One question's answers by item, camp, failure mode, survey answer and the benchmark's lists",
  access: "researcher",
  input: z.object({
    id: campaignId,
    question: label.optional().describe("A question's key. By default the campaign's main one."),
    interval: intervalUnit,
  }),
  async run(context, { id, question, interval }, { table = "items" }) {
    const answers = await readAnswers(context, id, { shows: "totals" });
    const measured = chooseQuestion(answers.campaign, question);
    const background = await readBackground(context.db, answers);
    const { unrevealed, ...result } = await studyDisagreement(
      answers,
      background,
      answers.rows(),
      measured,
      interval,
    );
    const { shown, withheld } = await answers.reveal(table === "items" ? unrevealed : [], unrevealed.length);
    const inQueue = `Left out: ${plural(withheld, "item")} whose answers would give away items in your own queue.`;
    return {
      ...result,
      items: shown,
      findings: [result.reading],
      notices: [...(withheld > 0 ? [inQueue] : []), ...result.groups.leftOut],
    };
  },
  tables: {
    items: (result) => itemsTable(result, result.items),
    raters: (result) => ratersTable(result, result.camps),
    camps: ({ tables }) => tables.camps,
    by_mode: ({ tables }) => tables.modes,
    by_survey: ({ tables }) => tables.survey,
    lists: ({ tables }) => tables.lists,
  },
});

export const audit = defineAnalysis({
  name: "audit",
  title: "Judge audit",
  question: QUESTIONS.verdicts,
  summary: "Matcher, judge and final verdict against a campaign's labels",
  access: "researcher",
  input: viewAudit.input.omit({ page: true, list_errors: true }),
  async run(context, input, { page }) {
    const result = await viewAudit(context, { ...input, page, list_errors: page !== undefined });
    return { ...result, notices: [...(result.report ? [] : [NOTHING_TO_AUDIT]), ...result.leftOut] };
  },
  tables: {
    verdicts: ({ report }) => report?.verdicts ?? null,
    by_mode: ({ report }) => report?.modes ?? null,
    by_agent: ({ report }) => report?.agents ?? null,
  },
});

export const impact = defineAnalysis({
  name: "impact",
  title: "Impact",
  question: QUESTIONS.verdicts,
  summary: "What a campaign changes about its pool's leaderboard, and leakage corrected by its labels",
  access: "researcher",
  input: viewImpact.input,
  async run(context, input) {
    const result = await viewImpact(context, input);
    const { robustness, correction, withheld } = result;
    if (!robustness) return { ...result, notices: [POOL_GONE] };
    const lacking = [correction, withheld].flatMap((part) =>
      part && "unavailable" in part ? part.unavailable : [],
    );
    return { ...result, notices: [...robustnessNotices(robustness, input.change), ...lacking] };
  },
  tables: {
    ranking: ({ robustness }) => robustness?.comparison?.table ?? null,
    corrected: ({ correction }) => (correction && "table" in correction ? correction.table : null),
    withheld: ({ withheld }) => (withheld && "table" in withheld ? withheld.table : null),
    withheld_by_share: ({ withheld }) => (withheld && "table" in withheld ? withheld.byShare : null),
  },
});
