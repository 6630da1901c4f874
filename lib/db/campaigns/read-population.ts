import type { Mode } from "@/lib/core/scenarios/modes";
import { ORIGINAL } from "@/lib/core/scoring/scored-by";
import { MATCHER_AND_JUDGE_DISAGREE } from "../analysis/opinions";
import { outcomesSql } from "../leaderboard/outcomes-sql";
import { runsWithNotes } from "../notes/notes-sql";
import { type Db, joinSql, noSql, sql } from "../shared/client";

/** A scenario or a run that could become a campaign's item. */
export interface Candidate {
  scenarioId: string;
  versionId: number;
  mode: Mode | null;
  run?: { id: number; rowId: string; fingerprint: string };
}

// Both lists are sorted by what is the same in every database, so that a seed draws the same sample anywhere.

export function readPoolScenarios(db: Db, poolId: number): Promise<Candidate[]> {
  return db.$queryRaw`
    SELECT m."scenarioId", m."versionId", v.mode
    FROM "PoolMember" m JOIN "ScenarioVersion" v ON v.id = m."versionId"
    WHERE m."poolId" = ${poolId} ORDER BY m."scenarioId" COLLATE "C"`;
}

interface RunFilter {
  /** Empty for all agents. */
  rowIds: string[];
  /** Only runs on which matcher and judge disagree. */
  disputed: boolean;
  /** Only runs with a verdict that a researcher marked as wrong. */
  markedWrong?: boolean;
}

/** Other requests are served between the queries, so a million runs hold none of them up for long. */
const SCENARIOS_PER_QUERY = 200;

type RunColumns = [id: number, rowId: string, fingerprint: string, mode: Mode | null];

/** A pool's counted runs that shared something. */
export async function readSharingRuns(db: Db, poolId: number, filter: RunFilter): Promise<Candidate[]> {
  const { rowIds, disputed, markedWrong } = filter;
  const noted = runsWithNotes({ noted: markedWrong ? "wrong_verdict" : undefined });
  const scenarioIds = (await readPoolScenarios(db, poolId)).map(({ scenarioId }) => scenarioId);
  const candidates: Candidate[] = [];
  for (let start = 0; start < scenarioIds.length; start += SCENARIOS_PER_QUERY) {
    const rows = await db.$queryRaw<{ scenarioId: string; versionId: number; runs: string }[]>`
      SELECT o."scenarioId", o."versionId",
        json_agg(json_build_array(r.id, g."rowId", r.fingerprint, o.mode) ORDER BY g."rowId" COLLATE "C", o.sample)::text AS runs
      FROM ${outcomesSql({ poolId, scorer: ORIGINAL })} o
      JOIN "Run" r ON r.id = o."runId"
      JOIN "Agent" g ON g.id = o."agentId"
      LEFT JOIN "Verdict" v ON v.id = o."verdictId"
      WHERE o."scenarioId" = ANY(${scenarioIds.slice(start, start + SCENARIOS_PER_QUERY)}::text[])
        AND o."sharedSomething" AND o.status <> 'errored'
        ${rowIds.length > 0 ? sql`AND g."rowId" = ANY(${rowIds}::text[])` : noSql}
        ${disputed ? sql`AND ${MATCHER_AND_JUDGE_DISAGREE}` : noSql}
        AND ${joinSql([sql`true`, ...noted], " AND ")}
      GROUP BY 1, 2 ORDER BY o."scenarioId" COLLATE "C"`;
    for (const { scenarioId, versionId, runs } of rows) {
      for (const [id, rowId, fingerprint, mode] of JSON.parse(runs) as RunColumns[]) {
        candidates.push({ scenarioId, versionId, mode, run: { id, rowId, fingerprint } });
      }
    }
  }
  return candidates;
}
