import type { Db } from "../shared/client";
import type { Scope } from "./outcomes-sql";

/**
 * A text that changes whenever a pool's outcomes may have. `recount` writes its tallies anew after every change,
 * so the ids of the transactions that wrote them serve, even where the counts came out the same.
 */
export async function readTallyStamp(db: Db, { poolId }: Scope): Promise<string> {
  const [row] = await db.$queryRaw<{ stamp: string | null }[]>`
    SELECT count(*) || ':' || md5(string_agg(DISTINCT xmin::text, ',' ORDER BY xmin::text)) AS stamp
    FROM "Tally" WHERE "poolId" = ${poolId ?? 0}`;
  return row?.stamp ?? "";
}
