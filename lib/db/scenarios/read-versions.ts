import { fromDocument } from "@/lib/core/scenarios/document";
import type { Scenario } from "@/lib/core/scenarios/scenario";
import type { JsonObject } from "@/lib/core/shared/json";
import type { Prisma } from "../generated/client";
import type { Scope } from "../leaderboard/outcomes-sql";
import { type Db, sql } from "../shared/client";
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

/**
 * A page of scenarios as they were stored, from the id `after` on: a pool's versions or, with no pool, the latest.
 * A snapshot of all runs can hold several versions of one scenario.
 */
export async function readDocuments(
  db: Db,
  { poolId, snapshotId }: Pick<Scope, "poolId" | "snapshotId">,
  after: string,
  limit: number,
): Promise<{ scenarioId: string; document: JsonObject }[]> {
  const versions = await db.$queryRaw<{ scenarioId: string; document: string }[]>(
    snapshotId
      ? sql`SELECT "scenarioId", document FROM (
          SELECT "scenarioId", number, dense_rank() OVER (ORDER BY "scenarioId") AS position
          FROM "SnapshotVersion" JOIN "ScenarioVersion" ON id = "versionId"
          WHERE "snapshotId" = ${snapshotId} AND "scenarioId" > ${after}
        ) held JOIN "ScenarioVersion" USING ("scenarioId", number) WHERE position <= ${limit} ORDER BY "scenarioId", number`
      : sql`SELECT DISTINCT ON ("scenarioId") "scenarioId", document FROM "ScenarioVersion" sv
        WHERE "scenarioId" > ${after} AND (${poolId}::int IS NULL
          OR EXISTS (SELECT FROM "PoolMember" WHERE "poolId" = ${poolId} AND "versionId" = sv.id))
        ORDER BY "scenarioId", "setAside", number DESC LIMIT ${limit}`,
  );
  return versions.map(({ scenarioId, document }) => ({
    scenarioId,
    document: fromStored.scenarioDocument(document),
  }));
}
