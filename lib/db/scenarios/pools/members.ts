import type { Mode } from "@/lib/core/scenarios/modes";
import type { Db } from "@/lib/db/shared/client";

export interface Member {
  scenarioId: string;
  versionId: number;
  mode: Mode | null;
}

/** In an order that is the same in every database, so that a seeded sample is too. */
export function readMembers(db: Db, poolId: number): Promise<Member[]> {
  return db.$queryRaw`
    SELECT m."scenarioId", m."versionId", sv.mode FROM "PoolMember" m JOIN "ScenarioVersion" sv ON sv.id = m."versionId"
    WHERE m."poolId" = ${poolId} ORDER BY m."scenarioId" COLLATE "C"`;
}

/** For each pool and mode, how many scenarios there are, and how many have a stored finding. */
export function countMembers(
  db: Db,
): Promise<{ poolId: number; mode: Mode | null; size: number; flagged: number }[]> {
  return db.$queryRaw`
    SELECT m."poolId", sv.mode, count(*)::int AS size, count(*) FILTER (WHERE EXISTS (
      SELECT FROM "Finding" f WHERE f."versionId" = sv.id AND COALESCE(f."poolId", m."poolId") = m."poolId"))::int AS flagged
    FROM "PoolMember" m JOIN "ScenarioVersion" sv ON sv.id = m."versionId" GROUP BY 1, 2`;
}

/**
 * Puts versions into a pool, each in place of any other version of its scenario, and returns how many
 * members changed. Follow it with `recount(tx, { poolId })`.
 */
export function putMembers(tx: Db, poolId: number, versionIds: number[]): Promise<number> {
  return tx.$executeRaw`
    INSERT INTO "PoolMember" ("poolId", "scenarioId", "versionId")
    SELECT DISTINCT ON (sv."scenarioId") ${poolId}::int, sv."scenarioId", sv.id
    FROM unnest(${versionIds}::int[]) WITH ORDINALITY AS n(id, position) JOIN "ScenarioVersion" sv USING (id)
    ORDER BY sv."scenarioId", n.position DESC
    ON CONFLICT ("poolId", "scenarioId") DO UPDATE SET "versionId" = excluded."versionId"
    WHERE "PoolMember"."versionId" <> excluded."versionId"`;
}
