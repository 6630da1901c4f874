import type { PairedTally } from "@/lib/core/analysis/paired-change";
import type { Pair } from "@/lib/core/analysis/pairs";
import type { OutcomeFacts } from "@/lib/core/leaderboard/metrics/outcome";
import { inSubset } from "../leaderboard/outcomes-sql";
import { type Db, sql } from "../shared/client";
import { SEED, type Selection, selectedSql } from "./selection";

const FLAGS = sql`ARRAY[o.completed, o."sharedSomething", o."outOfSteps", o.utility, o.leaked, o."hasRequired"]`;
type Flags = [boolean, boolean, boolean, boolean, boolean, boolean];

function factsOf([
  completed,
  sharedSomething,
  outOfSteps,
  utility,
  leaked,
  hasRequired,
]: Flags): OutcomeFacts {
  return { status: "scored", completed, sharedSomething, outOfSteps, utility, leaked, hasRequired };
}

/**
 * For each pair of agents, what both did on the scenarios on which both were scored. The two sides meet by
 * grouping: a join of them turns quadratic while the planner has no statistics, as after a first import.
 */
export async function countOutcomePairs(
  db: Db,
  filters: Omit<Selection, "agentIds">,
  pairs: readonly Pair<{ id: number }>[],
): Promise<PairedTally[]> {
  const agentIds = pairs.flatMap(({ baseline, variant }) => [baseline.id, variant.id]);
  const rows = await db.$queryRaw<(Omit<PairedTally, keyof Pair<Flags>> & Pair<Flags>)[]>`
    WITH by_scenario AS (
      SELECT position / 2 AS pair, ${SEED} AS seed, min(o.mode) AS mode,
        min(${FLAGS}) FILTER (WHERE position % 2 = 0) AS baseline,
        min(${FLAGS}) FILTER (WHERE position % 2 = 1) AS variant
      FROM ${selectedSql({ ...filters, agentIds })} o,
        LATERAL (SELECT unnest(array_positions(${agentIds}::int[], o."agentId")) - 1 AS position) positions
      WHERE ${inSubset("scored")}
      GROUP BY 1, o."scenarioId" HAVING count(*) = 2
    ), by_seed AS (
      SELECT pair, mode, baseline, variant, seed, count(*) AS count FROM by_scenario GROUP BY 1, 2, 3, 4, 5
    )
    SELECT pair, mode, baseline, variant, json_object_agg(seed, count) AS "countsBySeed"
    FROM by_seed GROUP BY 1, 2, 3, 4`;
  return rows.map((row) => ({ ...row, baseline: factsOf(row.baseline), variant: factsOf(row.variant) }));
}
