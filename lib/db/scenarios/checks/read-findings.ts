import { checkScenario } from "@/lib/core/scenarios/checks/check-scenario";
import type { Finding } from "@/lib/core/scenarios/checks/finding";
import type { Db } from "@/lib/db/shared/client";
import { fromStored } from "@/lib/db/shared/stored-json";
import type { Version } from "../read-versions";
import { type FindingScope, findingApplies } from "./findings-sql";

/** The stored findings of some versions. A near-duplicate that holds in several pools is given once. */
export async function readFindings(
  db: Db,
  versionIds: number[],
  scope: FindingScope,
): Promise<Map<number, Finding[]>> {
  const rows = await db.$queryRaw<{ versionId: number; detail: string }[]>`
    SELECT f."versionId", f.detail FROM "Finding" f
    WHERE f."versionId" = ANY(${versionIds}::int[]) AND ${findingApplies(scope)}
    GROUP BY 1, 2 ORDER BY min(f.id)`;
  const findings = new Map<number, Finding[]>(versionIds.map((id) => [id, []]));
  for (const { versionId, detail } of rows) findings.get(versionId)?.push(fromStored.finding(detail));
  return findings;
}

/** The findings of one version, whether or not the stored ones have caught up with it. */
export async function findingsOf(
  db: Db,
  { id, scenario }: Pick<Version, "id" | "scenario">,
  poolId: number | null,
): Promise<Finding[]> {
  const duplicates = await readFindings(db, [id], { poolId, rule: "near_duplicate" });
  return [...checkScenario(scenario), ...(duplicates.get(id) ?? [])];
}
