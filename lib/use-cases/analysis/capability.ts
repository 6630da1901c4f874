import { correlateMetrics } from "@/lib/core/analysis/correlations";
import { QUESTIONS } from "@/lib/core/analysis/questions";
import { paretoFront, placeAgents } from "@/lib/core/analysis/trade-off";
import { NO_REQUIRED_ITEMS } from "@/lib/core/leaderboard/metrics/definitions";
import { correlationsTable, ranksTable } from "@/lib/formats/analysis/agent-tables";
import { leftOut, sourcedFilters } from "./analysis";
import { defineAnalysis } from "./define-analysis";
import { rateAgents } from "./rate-agents";

export const capability = defineAnalysis({
  name: "capability",
  title: "Ranks, Pareto front and correlations",
  question: QUESTIONS.capability,
  summary:
    "Utility is the share of tasks done with every required item. Engaged leakage is the share of attempts that revealed a secret.",
  paper: "Figure 13",
  input: sourcedFilters,
  async run({ db }, filters) {
    const rated = await rateAgents(db, filters);
    const placed = placeAgents(rated.agents);
    const unplaced = rated.agents.filter(
      ({ rates }) => rates.utility.rate === null || rates.engaged_leakage.rate === null,
    );
    return {
      ...rated,
      placed,
      front: paretoFront(placed),
      correlations: correlateMetrics(rated.agents.map(({ rates }) => rates)),
      notices: [
        ...rated.notices,
        ...(unplaced.some(({ rates }) => rates.utility.reason === NO_REQUIRED_ITEMS)
          ? [NO_REQUIRED_ITEMS]
          : []),
        ...leftOut("Not ranked, because their utility or engaged leakage is undefined", unplaced),
      ],
    };
  },
  tables: {
    ranks: ({ placed, provenance }) => ranksTable(placed, provenance),
    correlations: ({ correlations, provenance }) => correlationsTable(correlations, provenance),
  },
});
