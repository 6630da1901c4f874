import { fromDocument } from "@/lib/core/scenarios/document";
import type { Scenario } from "@/lib/core/scenarios/scenario";
import type { Prisma } from "../generated/client";
import type { Db } from "../shared/client";

export interface Version {
  id: number;
  number: number;
  viewHash: string;
  listsHash: string;
  scenario: Scenario;
}

export function storedScenario(document: string): Scenario {
  return fromDocument(JSON.parse(document));
}

/**
 * Versions with their scenarios, by scenario id and then oldest first.
 *
 * @example readVersions(db, { members: { some: { poolId } } })
 */
export async function readVersions(db: Db, where: Prisma.ScenarioVersionWhereInput): Promise<Version[]> {
  const rows = await db.scenarioVersion.findMany({
    where,
    select: { id: true, number: true, viewHash: true, listsHash: true, document: true },
    orderBy: [{ scenarioId: "asc" }, { number: "asc" }],
  });
  return rows.map(({ document, ...version }) => ({ ...version, scenario: storedScenario(document) }));
}
