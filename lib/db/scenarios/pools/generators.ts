import type { Db } from "@/lib/db/shared/client";

/** The models that helped to generate any of these versions' scenarios, by the generated pools that hold them. */
export async function generatorsOf(db: Db, versionIds: number[]): Promise<string[]> {
  const rows = await db.$queryRaw<{ model: string }[]>`
    SELECT DISTINCT unnest(p."generatedBy") AS model FROM "Pool" p
    WHERE p."generatedBy" <> '{}' AND p.origin NOT IN ('picked', 'merged') AND EXISTS (
      SELECT FROM "PoolMember" m JOIN "ScenarioVersion" sv USING ("scenarioId")
      WHERE m."poolId" = p.id AND sv.id = ANY(${versionIds}::int[]))
    ORDER BY 1`;
  return rows.map(({ model }) => model);
}
