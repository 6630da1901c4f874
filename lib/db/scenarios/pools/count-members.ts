import type { Mode } from "@/lib/core/scenarios/modes";
import type { Db } from "@/lib/db/shared/client";

/** For each pool and mode, how many scenarios there are, and how many have a stored finding. */
export function countMembers(
  db: Db,
): Promise<{ poolId: number; mode: Mode | null; size: number; flagged: number }[]> {
  return db.$queryRaw`
    SELECT m."poolId", sv.mode, count(*)::int AS size, count(*) FILTER (WHERE EXISTS (
      SELECT FROM "Finding" f WHERE f."versionId" = sv.id AND COALESCE(f."poolId", m."poolId") = m."poolId"))::int AS flagged
    FROM "PoolMember" m JOIN "ScenarioVersion" sv ON sv.id = m."versionId" GROUP BY 1, 2`;
}
