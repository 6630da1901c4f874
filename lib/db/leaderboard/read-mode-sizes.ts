import type { Mode } from "@/lib/core/scenarios/modes";
import type { Db } from "../shared/client";

/** How many of a pool's scenarios have each mode. */
export async function readModeSizes(db: Db, poolId: number): Promise<Map<Mode | null, number>> {
  const rows = await db.$queryRaw<{ mode: Mode | null; size: number }[]>`
    SELECT sv.mode, count(*)::int AS size
    FROM "PoolMember" m JOIN "ScenarioVersion" sv ON sv.id = m."versionId"
    WHERE m."poolId" = ${poolId} GROUP BY sv.mode`;
  return new Map(rows.map(({ mode, size }) => [mode, size]));
}
