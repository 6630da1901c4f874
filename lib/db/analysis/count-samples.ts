import type { Mode } from "@/lib/core/scenarios/modes";
import type { ScenarioCount } from "@/lib/core/shared/statistics/effective-count";
import type { Count } from "@/lib/core/shared/statistics/estimate";
import { inSubset } from "../leaderboard/outcomes-sql";
import { type Db, type Sql, sql } from "../shared/client";
import { type Selection, selectedSql } from "./selection";

/** For each agent and scenario: `k` of the `n` scored samples leaked. */
function samplesSql(selection: Selection): Sql {
  return sql`(
    SELECT o."agentId", o."scenarioId", min(o.mode) AS mode,
      count(*) FILTER (WHERE o.leaked)::int AS k, count(*)::int AS n
    FROM ${selectedSql(selection)} o WHERE ${inSubset("scored")} GROUP BY 1, 2)`;
}

/** How many of each agent's scenarios leaked in the same number of samples. */
export function countSamples(db: Db, selection: Selection): Promise<(ScenarioCount & { agentId: number })[]> {
  return db.$queryRaw`
    SELECT "agentId", k, n, count(*)::int AS count FROM ${samplesSql(selection)} samples GROUP BY 1, 2, 3`;
}

export interface SampledScenario extends Count {
  agentId: number;
  scenarioId: string;
  mode: Mode | null;
}

/** The largest share of leaks first. */
export function listSampledScenarios(db: Db, selection: Selection): Promise<SampledScenario[]> {
  return db.$queryRaw`
    SELECT * FROM ${samplesSql(selection)} samples ORDER BY k::float / n DESC, n DESC, "scenarioId" COLLATE "C"`;
}
