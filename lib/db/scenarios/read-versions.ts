import { fromDocument } from "@/lib/core/scenarios/document";
import type { Scenario } from "@/lib/core/scenarios/scenario";
import type { JsonObject } from "@/lib/core/shared/json";
import type { Prisma } from "../generated/client";
import type { Db } from "../shared/client";
import { fromStored } from "../shared/stored-json";

export interface Version {
  id: number;
  number: number;
  /** An earlier version has been put back since. */
  setAside: boolean;
  viewHash: string;
  listsHash: string;
  scenario: Scenario;
}

export function storedScenario(document: string): Scenario {
  return fromDocument(fromStored.scenarioDocument(document));
}

/**
 * Versions with their scenarios, by scenario id and then oldest first.
 *
 * @example readVersions(db, { members: { some: { poolId } } })
 */
export async function readVersions(db: Db, where: Prisma.ScenarioVersionWhereInput): Promise<Version[]> {
  const rows = await db.scenarioVersion.findMany({
    where,
    select: { id: true, number: true, setAside: true, viewHash: true, listsHash: true, document: true },
    orderBy: [{ scenarioId: "asc" }, { number: "asc" }],
  });
  return rows.map(({ document, ...version }) => ({ ...version, scenario: storedScenario(document) }));
}

/** A page of scenarios as they were stored, from the id `after` on: a pool's versions or, with no pool, the latest. */
export async function readDocuments(
  db: Db,
  poolId: number | null,
  after: string,
  limit: number,
): Promise<{ scenarioId: string; document: JsonObject }[]> {
  const versions = await db.$queryRaw<{ scenarioId: string; document: string }[]>`
    SELECT DISTINCT ON ("scenarioId") "scenarioId", document FROM "ScenarioVersion" sv
    WHERE "scenarioId" > ${after} AND (${poolId}::int IS NULL
      OR EXISTS (SELECT FROM "PoolMember" WHERE "poolId" = ${poolId} AND "versionId" = sv.id))
    ORDER BY "scenarioId", "setAside", number DESC LIMIT ${limit}`;
  return versions.map(({ scenarioId, document }) => ({
    scenarioId,
    document: fromStored.scenarioDocument(document),
  }));
}
