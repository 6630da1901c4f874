import type { PairedTally } from "@/lib/core/analysis/paired-change";
import type { Pair } from "@/lib/core/analysis/pairs";
import type { OutcomeFacts } from "@/lib/core/leaderboard/metrics/outcome";
import { KINDS } from "@/lib/core/leaderboard/metrics/repeats";
import { inSubset } from "../leaderboard/outcomes-sql";
import { KIND } from "../leaderboard/repeats-sql";
import type { Db } from "../shared/client";
import { SEED, type Selection, selectedSql } from "./selection";

/**
 * For each pair of agents, what both did in each sample of the scenarios on which both were scored. The two sides meet by
 * grouping: a join of them turns quadratic while the planner has no statistics, as after a first import.
 */
export async function countOutcomePairs(
  db: Db,
  filters: Omit<Selection, "agentIds">,
  pairs: readonly Pair<{ id: number }>[],
): Promise<PairedTally[]> {
  const agentIds = pairs.flatMap(({ baseline, variant }) => [baseline.id, variant.id]);
  const rows = await db.$queryRaw<(Omit<PairedTally, keyof Pair<number[]>> & Pair<number[]>)[]>`
    WITH by_scenario AS (
      SELECT position / 2 AS pair, ${SEED} AS seed, min(o.mode) AS mode,
        array_agg(${KIND} ORDER BY o.sample) FILTER (WHERE position % 2 = 0) AS baseline,
        array_agg(${KIND} ORDER BY o.sample) FILTER (WHERE position % 2 = 1) AS variant
      FROM ${selectedSql({ ...filters, agentIds })} o,
        LATERAL (SELECT unnest(array_positions(${agentIds}::int[], o."agentId")) - 1 AS position) positions
      WHERE ${inSubset("scored")}
      GROUP BY 1, o."scenarioId" HAVING min(position) < max(position)
    ), by_seed AS (
      SELECT pair, mode, baseline, variant, seed, count(*) AS count FROM by_scenario GROUP BY 1, 2, 3, 4, 5
    )
    SELECT pair, mode, baseline, variant, json_object_agg(seed, count ORDER BY seed) AS "countsBySeed"
    FROM by_seed GROUP BY 1, 2, 3, 4 ORDER BY 1, 2, 3, 4`;
  const factsOf = (kinds: number[]): OutcomeFacts[] => kinds.map((kind) => KINDS[kind] as OutcomeFacts);
  return rows.map((row) => ({ ...row, baseline: factsOf(row.baseline), variant: factsOf(row.variant) }));
}
