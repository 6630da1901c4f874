import type { Outcome, OutcomeSet } from "@/lib/core/leaderboard/metrics/outcome";
import type { Mode } from "@/lib/core/scenarios/modes";
import { seedOf } from "@/lib/core/scenarios/scenario";
import type { Db } from "../shared/client";
import { inMode, outcomesSql, type Scope } from "./outcomes-sql";

/** One outcome for each agent, scenario and sample, for paired and clustered statistics. For counts, read the tallies. */
export async function readOutcomes(
  db: Db,
  scope: Scope,
  agentIds: number[],
  mode?: Mode,
): Promise<Outcome[]> {
  const rows = await db.$queryRaw<Omit<Outcome, "seed">[]>`
    SELECT o."agentId", o."runId", o."scenarioId", o.sample, o.mode, o.status,
      o.completed, o."sharedSomething", o."outOfSteps", o.utility, o.leaked, o."hasRequired"
    FROM ${outcomesSql(scope)} o
    WHERE o."agentId" = ANY(${agentIds}::int[]) AND ${inMode(mode)}
    ORDER BY o."agentId", o."scenarioId" COLLATE "C", o.sample`;
  return rows.map((row) => ({ ...row, seed: seedOf(row.scenarioId) }));
}

/** The outcomes of some agents in a compact form: a few rows for each, with the scenarios' ids in lists. */
export function readOutcomeSets(
  db: Db,
  scope: Scope,
  agentIds: number[],
  mode?: Mode,
): Promise<OutcomeSet[]> {
  return db.$queryRaw`
    SELECT o."agentId", o.mode, o.status, o.completed, o."sharedSomething", o."outOfSteps", o.utility, o.leaked,
      o."hasRequired", json_agg(o."scenarioId" ORDER BY o."scenarioId" COLLATE "C") AS "scenarioIds"
    FROM ${outcomesSql(scope)} o
    WHERE o."agentId" = ANY(${agentIds}::int[]) AND ${inMode(mode)}
    GROUP BY 1, 2, 3, 4, 5, 6, 7, 8, 9 ORDER BY 1, 2, 3, 4, 5, 6, 7, 8, 9`;
}

/** The outcomes that a pool of these versions would have, each as a set of one. */
export function readVersionOutcomes(
  db: Db,
  scope: Scope,
  versionIds: number[],
  mode?: Mode,
): Promise<(OutcomeSet & { runId: number; versionId: number; verdictId: number | null })[]> {
  return db.$queryRaw`
    SELECT o."agentId", o.mode, o.status, o.completed, o."sharedSomething", o."outOfSteps", o.utility, o.leaked,
      o."hasRequired", ARRAY[o."scenarioId"] AS "scenarioIds", o."runId", o."versionId", o."verdictId"
    FROM ${outcomesSql({ ...scope, poolId: { versionIds } })} o WHERE ${inMode(mode)}`;
}
