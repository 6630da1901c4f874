import { QUESTIONS } from "@/lib/core/analysis/questions";
import { byRawLeakage, byRefusalGap } from "@/lib/core/analysis/rated-agents";
import { behavioursTable, refusalTable } from "@/lib/formats/analysis/agent-tables";
import { sourcedFilters } from "./analysis";
import { defineAnalysis } from "./define-analysis";
import { rateAgents } from "./rate-agents";

const FROM_APPENDIX =
  "The paper's Appendix K prints the two incomplete shares for these agents only. The completed shares follow from its Table 1.";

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
    return { ...rated, agents: byRefusalGap(rated.agents), behaviours: byRawLeakage(rated.behaviours) };
  },
  tables: {
    rates: ({ agents, provenance }) => refusalTable(agents, provenance),
    behaviours: ({ view, behaviours, provenance }) =>
      behavioursTable(behaviours, provenance, view ? [] : [FROM_APPENDIX]),
  },
});
