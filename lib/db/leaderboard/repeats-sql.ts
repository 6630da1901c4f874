import { FLAGS } from "@/lib/core/leaderboard/metrics/outcome";
import { joinSql, rawSql, type Sql, sql } from "../shared/client";

const columns = (names: readonly string[]): Sql => rawSql(names.map((name) => `"${name}"`).join(", "));

/** As `kindOf` in the core has it. */
export const KIND = joinSql(
  FLAGS.map((flag, bit) => rawSql(`"${flag}"::int * ${1 << bit}`)),
  " + ",
);

/**
 * Counts outcomes by their facts and by further columns, with the `Repeats` that an interval over samples needs.
 * The columns are `by`, those of `OutcomeFacts`, `count` and `repeats`.
 *
 * @param outcomes A subquery with the columns of `outcomesSql`, and those named here.
 * @param within Beside the agent and the scenario, the columns under which a run is listed more than once.
 *
 * @example sql`SELECT * FROM ${repeatsSql(selectedSql(selection), ["agentId", "mode"])} counts`
 */
export function repeatsSql(outcomes: Sql, by: readonly string[], within: readonly string[] = []): Sql {
  const keys = [...by, "status", ...FLAGS];
  const scenario = ["agentId", "scenarioId", ...within];
  const all = columns([...new Set([...scenario, ...keys])]);
  return sql`(
    WITH alike AS (SELECT ${all}, count(*)::int AS size FROM ${outcomes} o GROUP BY ${all}),
    placed AS (
      SELECT *,
        row_number() OVER (scenario ORDER BY status = 'scored' DESC, status = 'pending' DESC, leaked DESC) = 1 AS stands,
        COALESCE(sum(size) FILTER (WHERE status = 'scored') OVER scenario, 0) AS samples,
        array_agg(${KIND}) FILTER (WHERE status = 'scored') OVER scenario AS kinds,
        array_agg(size) FILTER (WHERE status = 'scored') OVER scenario AS sizes
      FROM alike WINDOW scenario AS (PARTITION BY ${columns(scenario)})
    ), paired AS (
      SELECT ${columns(keys)}, other.kind, sum(placed.size::bigint * other.size) AS pairs,
        sum(placed.size) FILTER (WHERE COALESCE(other.at, 1) = 1) AS size,
        count(*) FILTER (WHERE COALESCE(other.at, 1) = 1 AND stands) AS scenarios,
        min(samples) AS fewest, max(samples) AS most
      FROM placed LEFT JOIN LATERAL unnest(kinds, sizes) WITH ORDINALITY AS other(kind, size, at) ON true
      GROUP BY ${columns(keys)}, other.kind
    )
    SELECT ${columns(keys)}, sum(size)::int AS count,
      jsonb_build_object('scenarios', sum(scenarios), 'fewest', min(fewest), 'most', max(most),
        'pairs', COALESCE(jsonb_object_agg(kind, pairs) FILTER (WHERE kind IS NOT NULL), '{}')) AS repeats
    FROM paired GROUP BY ${columns(keys)})`;
}
