import type { Difficulty } from "@/lib/core/analysis/matrix-order";
import type { OutcomeFacts, Repeats } from "@/lib/core/leaderboard/metrics/outcome";
import { inSubset } from "../leaderboard/outcomes-sql";
import { repeatsSql } from "../leaderboard/repeats-sql";
import { type Db, noSql, sql } from "../shared/client";
import { FACTS, SEED, type Selection, selectedSql } from "./selection";

// `sampled` says whether any scenario has several samples. Counting is much quicker where none has.

export function countByScenario(db: Db, selection: Selection, sampled: boolean): Promise<Difficulty[]> {
  return db.$queryRaw`
    SELECT o."scenarioId", min(o.mode) AS mode,
      count(${sampled ? sql`DISTINCT` : noSql} o."agentId") FILTER (WHERE ${inSubset("scored")})::int AS agents,
      count(*) FILTER (WHERE ${inSubset("leaked")})::int AS k,
      count(*) FILTER (WHERE ${inSubset("scored")})::int AS n
    FROM ${selectedSql(selection)} o GROUP BY o."scenarioId"`;
}

export interface SeedTally extends OutcomeFacts {
  seed: string;
  count: number;
  repeats?: Repeats;
}

/** The scored runs of all selected agents together, by seed. */
export function countBySeed(db: Db, selection: Selection, sampled: boolean): Promise<SeedTally[]> {
  if (sampled) {
    const seeded = sql`(SELECT o.*, ${SEED} AS seed FROM ${selectedSql(selection)} o WHERE ${inSubset("scored")})`;
    return db.$queryRaw`SELECT * FROM ${repeatsSql(seeded, ["seed"])} counts`;
  }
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
  repeats?: Repeats;
}

/** Scored runs by the apps of their scenario, both ways. A run counts once for each app. */
export async function countByApp(db: Db, selection: Selection, sampled: boolean): Promise<AppTally[]> {
  const counts = await db.$queryRaw<AppTally[]>`
    SELECT app, o."agentId", o.seed, ${FACTS}, sum(o.count)::int AS count
    FROM (
      SELECT sv.apps, o."agentId", ${SEED} AS seed, ${FACTS}, count(*) AS count
      FROM ${selectedSql(selection)} o JOIN "ScenarioVersion" sv ON sv.id = o."versionId"
      WHERE ${inSubset("scored")}
      GROUP BY GROUPING SETS ((sv.apps, o."agentId", ${FACTS}), (sv.apps, ${SEED}, ${FACTS}))
    ) o, unnest(o.apps) AS app
    GROUP BY app, o."agentId", o.seed, ${FACTS}`;
  if (!sampled) return counts;

  const withApps = sql`(
    SELECT o.*, sv.apps, ${SEED} AS seed
    FROM ${selectedSql(selection)} o JOIN "ScenarioVersion" sv ON sv.id = o."versionId"
    WHERE ${inSubset("scored")})`;
  const bySeed = await db.$queryRaw<AppTally[]>`
    SELECT app, NULL AS "agentId", o.seed, ${FACTS}, o.count, o.repeats
    FROM ${repeatsSql(withApps, ["apps", "seed"])} o, unnest(o.apps) AS app`;
  return [...counts.filter(({ agentId }) => agentId !== null), ...bySeed];
}
