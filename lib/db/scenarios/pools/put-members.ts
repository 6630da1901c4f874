import type { Db } from "@/lib/db/shared/client";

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
