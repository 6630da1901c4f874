import type { LeaderboardRow } from "@/lib/core/leaderboard/rows";
import { readBoard } from "../leaderboard/read-board";
import { type View, viewFilters } from "../leaderboard/views/view";
import { defineUseCase } from "../shared/define-use-case";
import { narrowTo, resolveAnalysis } from "./analysis";

export interface AgentSummaries {
  view: View;
  summaries: LeaderboardRow[];
  /** The names of the agents that have too few verdicts to be set beside the others. */
  leftOut: string[];
}

/** The leaderboard's rows that cover the pool. */
export const summarizeAgents = defineUseCase({
  access: "reader",
  input: viewFilters,
  async run({ db }, filters): Promise<AgentSummaries> {
    const view = await resolveAnalysis(db, filters);
    const { rows } = await readBoard(db, view);
    const covers = ({ n, unranked }: LeaderboardRow): boolean => n > 0 && unranked !== "low_coverage";
    const summaries = rows.filter(covers);
    return {
      view: narrowTo(
        view,
        summaries.map(({ agent }) => agent),
      ),
      summaries,
      leftOut: rows.filter((row) => !covers(row)).map(({ agent }) => agent.name),
    };
  },
});
