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
