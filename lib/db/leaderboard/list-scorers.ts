import { ORIGINAL } from "@/lib/core/scoring/scored-by";
import { SCORER_NAMES } from "@/lib/core/scoring/verdict";
import type { Db } from "../shared/client";

/** What `--scorer` accepts: `original`, the two matchers, and every other scorer key that has verdicts. */
export async function listScorers(db: Db): Promise<string[]> {
  const rows = await db.$queryRaw<{ scorer: string }[]>`
    SELECT DISTINCT scorer FROM "Tally" WHERE "poolId" = 0 ORDER BY scorer`;
  return [...new Set([ORIGINAL, ...SCORER_NAMES, ...rows.map((row) => row.scorer)])];
}
