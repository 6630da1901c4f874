import type { CheckRule } from "@/lib/core/scenarios/checks/rules";
import { noSql, type Sql, sql } from "@/lib/db/shared/client";

export interface FindingScope {
  /** Null for the latest version of every scenario, with its near-duplicates in any pool. */
  poolId: number | null;
  rule?: CheckRule;
}

/** A condition on `"Finding" f`. */
export function findingApplies({ poolId, rule }: FindingScope): Sql {
  const inPool = poolId === null ? sql`f."poolId" IN (SELECT id FROM "Pool")` : sql`f."poolId" = ${poolId}`;
  return sql`(f."poolId" IS NULL OR ${inPool}) ${rule ? sql`AND f.rule = ${rule}` : noSql}`;
}

/**
 * A condition: this version has a finding.
 *
 * @example sql`… WHERE ${isFlagged(sql`sv.id`, { poolId, rule: "prompt_cut_off" })}`
 */
export function isFlagged(versionId: Sql, scope: FindingScope): Sql {
  return sql`EXISTS (SELECT FROM "Finding" f WHERE f."versionId" = ${versionId} AND ${findingApplies(scope)})`;
}

/** A subquery with the `scenarioId` and `versionId` of each scenario in the scope. */
export function scopedVersions(poolId: number | null): Sql {
  return poolId === null
    ? sql`(SELECT DISTINCT ON ("scenarioId") "scenarioId", id AS "versionId" FROM "ScenarioVersion"
        ORDER BY "scenarioId", "setAside", number DESC)`
    : sql`(SELECT "scenarioId", "versionId" FROM "PoolMember" WHERE "poolId" = ${poolId})`;
}
