import { QUESTIONS } from "@/lib/core/analysis/questions";
import { POOL_GONE, viewImpact } from "../agreement/impact/view-impact";
import { viewAudit } from "../agreement/judge-audit/view-audit";
import { defineAnalysis } from "./define-analysis";
import { robustnessNotices } from "./robustness";

// These are about one campaign, so their pages and routes stand under it, and they are not among `ANALYSES`.

const NOTHING_TO_AUDIT =
  "There is nothing to compare. An audit needs a campaign on verdicts, with a labelled run that has a verdict on the same item lists.";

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
    const { robustness, correction } = result;
    if (!robustness) return { ...result, notices: [POOL_GONE] };
    const uncorrected = correction && "unavailable" in correction ? [correction.unavailable] : [];
    return { ...result, notices: [...robustnessNotices(robustness, input.change), ...uncorrected] };
  },
  tables: {
    ranking: ({ robustness }) => robustness?.comparison?.table ?? null,
    corrected: ({ correction }) => (correction && "table" in correction ? correction.table : null),
  },
});
