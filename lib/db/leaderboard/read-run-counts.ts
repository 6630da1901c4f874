import type { RunCount } from "@/lib/core/leaderboard/best-pool";
import { ORIGINAL } from "@/lib/core/scoring/scored-by";
import type { Db } from "../shared/client";

/** How many counted runs each agent has in each pool, and in all. From the stored tallies. */
export function readRunCounts(db: Db): Promise<RunCount[]> {
  return db.$queryRaw`
    SELECT NULLIF("poolId", 0) AS "poolId", "agentId", sum(count)::int AS count
    FROM "Tally" WHERE scorer = ${ORIGINAL} GROUP BY 1, 2`;
}
