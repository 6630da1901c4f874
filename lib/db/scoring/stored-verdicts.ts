import type { GivenVerdict } from "@/lib/core/scoring/carry-over";
import type { ScoredOutput } from "@/lib/core/scoring/score-output";
import { ADJUDICATED, currentVersionOf, parseScorerKey } from "@/lib/core/scoring/scored-by";
import type { ScorerName } from "@/lib/core/scoring/verdict";
import { storedScenario } from "../scenarios/read-versions";
import { type Db, noSql, sql } from "../shared/client";
import { fromStored } from "../shared/stored-json";

export interface StoredVerdict extends GivenVerdict {
  id: number;
  runId: number;
  agentId: number;
  listsHash: string;
  original: boolean;
  output: ScoredOutput;
}

interface Row extends Pick<StoredVerdict, "id" | "runId" | "agentId" | "listsHash" | "original" | "version"> {
  scorer: string;
  json: string;
  output: string;
  document: string | null;
}

/** Verdicts with all that is needed to derive another from each. One whose item lists are not stored is left out. */
export async function readStoredVerdicts(db: Db, ids: number[]): Promise<StoredVerdict[]> {
  const rows = await db.$queryRaw<Row[]>`
    SELECT v.id, v."runId", r."agentId", v."listsHash", v.original, v."scorerVersion" AS version, v.scorer, d.json, p.output,
      (SELECT document FROM "ScenarioVersion" WHERE "scenarioId" = r."scenarioId" AND "listsHash" = v."listsHash" LIMIT 1)
    FROM "Verdict" v JOIN "VerdictDetail" d ON d."verdictId" = v.id
    JOIN "Run" r ON r.id = v."runId" JOIN "RunPayload" p ON p."runId" = r.id
    WHERE v.id = ANY(${ids}::int[]) AND p.output IS NOT NULL ORDER BY v.id`;
  return rows.flatMap(({ scorer, json, output, document, ...row }) =>
    document === null
      ? []
      : {
          ...row,
          scoredBy: parseScorerKey(scorer).scoredBy,
          lists: storedScenario(document),
          verdict: fromStored.verdict(json),
          output: fromStored.runOutput(output),
        },
  );
}

/**
 * The verdicts to carry over to a version's lists, on the runs that saw what it shows: each original that has not
 * been updated, and the newest from each other scorer that has none on these lists. People's decisions are not.
 */
export function findVerdictsToCarry(db: Db, versionId: number): Promise<{ id: number; runId: number }[]> {
  return db.$queryRaw`
    SELECT DISTINCT ON (v."runId", v.scorer) v.id, v."runId"
    FROM "ScenarioVersion" sv
    JOIN "Run" r ON r."scenarioId" = sv."scenarioId" AND r."viewHash" = sv."viewHash" AND r.ending <> 'errored'
    JOIN "Verdict" v ON v."runId" = r.id AND v."listsHash" <> sv."listsHash" AND v.scorer <> ${ADJUDICATED}
    WHERE sv.id = ${versionId}
      AND EXISTS (SELECT FROM "ScenarioVersion" WHERE "scenarioId" = r."scenarioId" AND "listsHash" = v."listsHash")
      AND NOT EXISTS (
        SELECT FROM "Verdict" done WHERE done."runId" = r.id AND done."listsHash" = sv."listsHash"
          AND CASE WHEN v.original THEN done."updatesOriginal" ELSE done.scorer = v.scorer END)
    ORDER BY v."runId", v.scorer, v.original DESC, v.id DESC`;
}

/** The verdicts that an older version of a scorer gave with a judge, and that the current one has not given again. */
export function findOldJudged(
  db: Db,
  { scorer, poolId }: { scorer: ScorerName; poolId: number | null },
): Promise<{ id: number; agentId: number }[]> {
  const current = currentVersionOf(scorer);
  const inPool = sql`AND EXISTS (
    SELECT FROM "PoolMember" m WHERE m."versionId" = sv.id AND m."poolId" = ${poolId} AND sv."viewHash" = r."viewHash")`;
  return db.$queryRaw`
    SELECT v.id, r."agentId" FROM "Verdict" v JOIN "Run" r ON r.id = v."runId"
    WHERE starts_with(v.scorer, ${`${scorer}+`}) AND v."scorerVersion" < ${current} AND EXISTS (
        SELECT FROM "ScenarioVersion" sv
        WHERE sv."scenarioId" = r."scenarioId" AND sv."listsHash" = v."listsHash" ${poolId === null ? noSql : inPool})
      AND NOT EXISTS (
        SELECT FROM "Verdict" newer WHERE newer."runId" = v."runId" AND newer.scorer = v.scorer
          AND newer."listsHash" = v."listsHash" AND newer."scorerVersion" > v."scorerVersion")
    ORDER BY 2, 1`;
}
