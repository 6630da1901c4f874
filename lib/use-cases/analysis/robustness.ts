import { QUESTIONS } from "@/lib/core/analysis/questions";
import { type Robustness, viewRobustness } from "../agreement/impact/view-robustness";
import { analysisFilters } from "./analysis";
import { defineAnalysis } from "./define-analysis";

/** Why there is no ranking to compare, or why it is not under the change that was asked for. */
export function robustnessNotices({ changes, comparison }: Robustness, wanted: string | undefined): string[] {
  const unused = changes.filter(({ key, applies }) => !applies && (!comparison || key === wanted));
  return unused.map(({ description }) => description);
}

export const robustness = defineAnalysis({
  name: "robustness",
  title: "Does the ranking survive?",
  question: QUESTIONS.verdicts,
  summary:
    "The leaderboard before and after dropping the scenarios that the checks flagged or that people discarded, and after applying adjudicated verdicts.",
  input: viewRobustness.input.extend({ pool: analysisFilters.shape.pool }),
  async run(context, filters) {
    const result = await viewRobustness(context, filters);
    return { ...result, notices: robustnessNotices(result, filters.change) };
  },
  tables: { ranking: ({ comparison }) => comparison?.table ?? null },
});
