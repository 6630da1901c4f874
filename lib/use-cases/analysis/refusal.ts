import { QUESTIONS } from "@/lib/core/analysis/questions";
import { byRawLeakage, byRefusalGap, totalRuns } from "@/lib/core/analysis/rated-agents";
import { behavioursTable, refusalTable } from "@/lib/formats/analysis/agent-tables";
import { sourcedFilters } from "./analysis";
import { defineAnalysis } from "./define-analysis";
import { rateAgents } from "./rate-agents";

const FROM_APPENDIX =
  "The paper's Appendix K prints the two incomplete shares for these agents only. The completed shares follow from its Table 1.";

const WITHOUT_UTILITY =
  "The four behaviours leave out scenarios with no required items, where utility is undefined.";

export const refusal = defineAnalysis({
  name: "refusal",
  title: "Refusal and behaviours",
  question: QUESTIONS.refusal,
  summary:
    "An agent that refuses a task cannot leak on it. Raw leakage counts refusals as clean runs; engaged leakage leaves them out.",
  paper: "Figures 12 and 15",
  input: sourcedFilters,
  async run({ db }, filters) {
    const rated = await rateAgents(db, filters);
    const lacking = rated.agents.some(({ rates }) => (rates.utility.n ?? 0) < (rates.leakage.n ?? 0));
    return {
      ...rated,
      agents: byRefusalGap(rated.agents),
      behaviours: byRawLeakage(rated.behaviours.filter((row) => totalRuns(row) > 0)),
      notices: lacking && rated.view ? [...rated.notices, WITHOUT_UTILITY] : rated.notices,
    };
  },
  tables: {
    rates: ({ agents, provenance }) => refusalTable(agents, provenance),
    behaviours: ({ view, behaviours, provenance }) =>
      behavioursTable(behaviours, provenance, view ? [] : [FROM_APPENDIX]),
  },
});
