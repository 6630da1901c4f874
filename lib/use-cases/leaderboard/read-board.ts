import {
  type AgentResults,
  type LeaderboardRow,
  leaderboardRows,
  resultsOf,
} from "@/lib/core/leaderboard/rows";
import { countScenarios } from "@/lib/db/scenarios/find-scenarios";
import type { Db } from "@/lib/db/shared/client";
import { mapGroups } from "./views/map-outcomes";
import { remember } from "./views/remember";
import type { View } from "./views/view";

export interface Board {
  rows: LeaderboardRow[];
  /** By agent id. */
  results: Map<number, AgentResults>;
}

export async function readBoard(db: Db, view: View): Promise<Board> {
  const { scope, filters, settings, agents, tallies } = view;
  const compute = (): Promise<Board["results"]> =>
    mapGroups(db, view, (groups) => resultsOf(groups, settings));
  const results = await (settings.interval === "cluster"
    ? remember(db, view, "results", compute)
    : compute());
  const pool = scope.pool && {
    generatedBy: scope.pool.generatedBy,
    size:
      filters.mode || scope.tag
        ? await countScenarios(db, { ...scope, mode: filters.mode })
        : scope.pool.size,
  };
  return { rows: leaderboardRows({ agents, tallies, results, pool }), results };
}
