import type { CheckRule } from "@/lib/core/scenarios/checks/rules";
import { type Db, noSql, sql } from "@/lib/db/shared/client";
import { type FindingScope, findingApplies, scopedVersions } from "./findings-sql";

export interface FlaggedScenario {
  scenarioId: string;
  versionId: number;
  rules: CheckRule[];
}

/** The scenarios with a stored finding, by id. Call `updateFindings` first. A snapshot has those of its day. */
export function flaggedScenarios(
  db: Db,
  scope: FindingScope & { snapshotId?: number },
  page?: { after: string; limit: number },
): Promise<FlaggedScenario[]> {
  if (scope.snapshotId) {
    return db.$queryRaw`
      SELECT sv."scenarioId", s."versionId", s.rules FROM "SnapshotVersion" s JOIN "ScenarioVersion" sv ON sv.id = s."versionId"
      WHERE s."snapshotId" = ${scope.snapshotId} AND s.rules <> '{}' ORDER BY 1`;
  }
  return db.$queryRaw`
    SELECT s."scenarioId", s."versionId", array_agg(DISTINCT f.rule) AS rules
    FROM ${scopedVersions(scope.poolId)} s JOIN "Finding" f USING ("versionId")
    WHERE ${findingApplies(scope)} ${page ? sql`AND s."scenarioId" > ${page.after}` : noSql}
    GROUP BY 1, 2 ORDER BY 1 LIMIT ${page?.limit ?? null}`;
}

/** How many scenarios there are, how many are flagged, and how many by each rule. */
export async function countFlagged(
  db: Db,
  poolId: number | null,
): Promise<{ scenarios: number; flagged: number; byRule: Partial<Record<CheckRule, number>> }> {
  const rows = await db.$queryRaw<{ rule: CheckRule | null; total: boolean; all: number; flagged: number }[]>`
    SELECT f.rule, grouping(f.rule) = 1 AS total, count(DISTINCT s."versionId")::int AS "all",
      count(DISTINCT f."versionId")::int AS flagged
    FROM ${scopedVersions(poolId)} s
    LEFT JOIN "Finding" f ON f."versionId" = s."versionId" AND ${findingApplies({ poolId })}
    GROUP BY ROLLUP (f.rule)`;
  const total = rows.find((row) => row.total);
  return {
    scenarios: total?.all ?? 0,
    flagged: total?.flagged ?? 0,
    byRule: Object.fromEntries(rows.flatMap(({ rule, flagged }) => (rule ? [[rule, flagged]] : []))),
  };
}
