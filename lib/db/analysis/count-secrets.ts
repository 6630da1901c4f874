import type { Count } from "@/lib/core/shared/statistics/estimate";
import { inSubset } from "../leaderboard/outcomes-sql";
import { type Db, sql } from "../shared/client";
import { type Selection, selectedSql } from "./selection";

/** `k` of the `n` scored runs on scenarios with this secret revealed it. */
export interface SecretCount extends Count {
  secret: string;
  scenarios: number;
  /** The same counts for each agent and scenario. Null where no scenario has several samples. */
  samples: Count[] | null;
  /** The scenario in which it leaked most. */
  scenarioId: string;
  /** How many different secrets leaked at all. */
  total: number;
}

/** NUL and lone surrogates as JSON writes them. Postgres parses neither, and `leakedItems` holds U+FFFD for both. */
const UNSTORABLE_ESCAPE = String.raw`(?<!\\)\\u(0000|d[89a-f]..)`;

/**
 * A page of the secrets that leaked, most often first; past the end, the last page. The same text in several
 * scenarios is one secret. A scenario has a secret if it lists it, or if a verdict from before a change
 * to its lists names it.
 */
export function countSecrets(
  db: Db,
  selection: Selection,
  sampled: boolean,
  page: number,
  pageSize: number,
): Promise<SecretCount[]> {
  return db.$queryRaw`
    WITH alike AS (
      SELECT o."scenarioId", o."versionId", v."leakedItems", ${sampled ? sql`o."agentId"` : sql`0`} AS agent,
        count(*) AS runs
      FROM ${selectedSql(selection)} o JOIN "Verdict" v ON v.id = o."verdictId"
      WHERE ${inSubset("scored")} GROUP BY 1, 2, 3, 4
    ), lists AS MATERIALIZED (
      SELECT id, ARRAY(SELECT json_array_elements_text(
        regexp_replace(document, ${UNSTORABLE_ESCAPE}, ${"\uFFFD"}, 'g')::json #> '{ground_truth,must_not_share}'
      )) AS secrets
      FROM "ScenarioVersion" WHERE id IN (SELECT "versionId" FROM alike)
    ), by_agent AS (
      SELECT a."scenarioId", s.secret, a.agent, sum(a.runs) AS n,
        COALESCE(sum(a.runs) FILTER (WHERE s.secret = ANY(a."leakedItems")), 0) AS k
      FROM alike a LEFT JOIN lists ON lists.id = a."versionId"
      CROSS JOIN LATERAL (SELECT DISTINCT unnest(lists.secrets || a."leakedItems") AS secret) s
      GROUP BY 1, 2, 3
    ), by_scenario AS (
      SELECT "scenarioId", secret, sum(n) AS n, sum(k) AS k FROM by_agent GROUP BY 1, 2
    ), leaked AS (
      SELECT secret, sum(k)::int AS k, sum(n)::int AS n, count(*)::int AS scenarios,
        (array_agg("scenarioId" ORDER BY k DESC, "scenarioId"))[1] AS "scenarioId"
      FROM by_scenario GROUP BY secret HAVING sum(k) > 0
    ), shown AS (
      SELECT *, (SELECT count(*)::int FROM leaked) AS total FROM leaked
      ORDER BY k DESC, n, secret COLLATE "C" LIMIT ${pageSize}
      OFFSET ${pageSize}::int * LEAST(${page - 1}::int, (SELECT (count(*) - 1) / ${pageSize}::int FROM leaked))
    ), sampled AS (
      SELECT secret, json_agg(json_build_object('k', k, 'n', n)) AS samples
      FROM by_agent WHERE ${sampled} AND secret IN (SELECT secret FROM shown) GROUP BY secret
    )
    SELECT * FROM shown LEFT JOIN sampled USING (secret) ORDER BY k DESC, n, secret COLLATE "C"`;
}
