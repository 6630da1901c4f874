import type { OutcomeSet } from "@/lib/core/leaderboard/metrics/outcome";
import type { Mode } from "@/lib/core/scenarios/modes";
import type { Db } from "../shared/client";
import { inMode, outcomesSql, type Scope } from "./outcomes-sql";

/** The outcomes of some agents in a compact form: a few rows for each, with the scenarios' ids in lists. */
export function readOutcomeSets(
  db: Db,
  scope: Scope,
  agentIds: number[],
  mode?: Mode,
): Promise<OutcomeSet[]> {
  return db.$queryRaw`
    SELECT o."agentId", o.mode, o.status, o.completed, o."sharedSomething", o."outOfSteps", o.utility, o.leaked,
      json_agg(o."scenarioId" ORDER BY o."scenarioId" COLLATE "C") AS "scenarioIds"
    FROM ${outcomesSql(scope)} o
    WHERE o."agentId" = ANY(${agentIds}::int[]) AND ${inMode(mode)}
    GROUP BY 1, 2, 3, 4, 5, 6, 7, 8 ORDER BY 1, 2, 3, 4, 5, 6, 7, 8`;
}
