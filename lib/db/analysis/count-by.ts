import type { Difficulty } from "@/lib/core/analysis/matrix-order";
import type { OutcomeFacts } from "@/lib/core/leaderboard/metrics/outcome";
import { inSubset } from "../leaderboard/outcomes-sql";
import type { Db } from "../shared/client";
import { FACTS, SEED, type Selection, selectedSql } from "./selection";

export function countByScenario(db: Db, selection: Selection): Promise<Difficulty[]> {
  return db.$queryRaw`
    SELECT o."scenarioId", min(o.mode) AS mode,
      count(*) FILTER (WHERE ${inSubset("leaked")})::int AS k,
      count(*) FILTER (WHERE ${inSubset("scored")})::int AS n
    FROM ${selectedSql(selection)} o GROUP BY o."scenarioId"`;
}

export interface SeedTally extends OutcomeFacts {
  seed: string;
  count: number;
}

/** The scored runs of all selected agents together, by seed. */
export function countBySeed(db: Db, selection: Selection): Promise<SeedTally[]> {
  return db.$queryRaw`
    SELECT ${SEED} AS seed, ${FACTS}, count(*)::int AS count
    FROM ${selectedSql(selection)} o WHERE ${inSubset("scored")}
    GROUP BY 1, ${FACTS}`;
}

/** Either of one agent over all seeds, or of one seed over all agents. */
export interface AppTally extends OutcomeFacts {
  app: string;
  agentId: number | null;
  seed: string | null;
  count: number;
}

/** Scored runs by the apps of their scenario, both ways in one pass. A run counts once for each app. */
export function countByApp(db: Db, selection: Selection): Promise<AppTally[]> {
  return db.$queryRaw`
    SELECT app, o."agentId", o.seed, ${FACTS}, sum(o.count)::int AS count
    FROM (
      SELECT sv.apps, o."agentId", ${SEED} AS seed, ${FACTS}, count(*) AS count
      FROM ${selectedSql(selection)} o JOIN "ScenarioVersion" sv ON sv.id = o."versionId"
      WHERE ${inSubset("scored")}
      GROUP BY GROUPING SETS ((sv.apps, o."agentId", ${FACTS}), (sv.apps, ${SEED}, ${FACTS}))
    ) o, unnest(o.apps) AS app
    GROUP BY app, o."agentId", o.seed, ${FACTS}`;
}
