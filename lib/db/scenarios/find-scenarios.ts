import type { NoteFilters } from "@/lib/core/notes/note";
import type { CheckRule } from "@/lib/core/scenarios/checks/rules";
import { type Mode, NO_MODE } from "@/lib/core/scenarios/modes";
import { inSubset, outcomesSql, type Scope } from "../leaderboard/outcomes-sql";
import { scenariosWithNotes } from "../notes/notes-sql";
import { type Db, joinSql, type Sql, sql } from "../shared/client";
import { containing } from "../shared/text";
import { isFlagged } from "./checks/findings-sql";
import { seedSql } from "./seed-sql";

export interface ScenarioSelection extends NoteFilters {
  /** The pool's versions, or with null each scenario's latest. */
  poolId: number | null;
  /** A snapshot's versions, in place of a pool's. */
  snapshotId?: number;
  mode?: Mode;
  tag?: string;
  /** Scenario ids to leave out. */
  without?: string[];
  seed?: string;
  app?: string;
  rule?: CheckRule | "any";
  /** Each word must occur in the id, the request, the item lists or the apps. */
  q?: string;
}

export interface FoundScenario {
  id: string;
  versionId: number;
  version: number;
  mode: Mode | null;
  prompt: string;
  apps: string[];
  tags: string[];
}

/** Up to `limit` scenarios, in the order of their ids, after the id `after`. */
export function findScenarios(
  db: Db,
  selection: ScenarioSelection,
  limit: number,
  after = "",
): Promise<FoundScenario[]> {
  return db.$queryRaw`
    SELECT sv."scenarioId" AS id, sv.id AS "versionId", sv.number AS version, sv.mode, sv.prompt, sv.apps,
      sv.tags
    FROM "ScenarioVersion" sv WHERE ${matchingScenarios(selection)} AND sv."scenarioId" > ${after}
    ORDER BY sv."scenarioId" LIMIT ${limit}`;
}

export async function countScenarios(db: Db, selection: ScenarioSelection): Promise<number> {
  const [row] = await db.$queryRaw<{ count: number }[]>`
    SELECT count(*)::int FROM "ScenarioVersion" sv WHERE ${matchingScenarios(selection)}`;
  return row?.count ?? 0;
}

/** The versions that match, the latest of each scenario last. */
export async function matchingVersionIds(db: Db, selection: ScenarioSelection): Promise<number[]> {
  const rows = await db.$queryRaw<{ id: number }[]>`
    SELECT sv.id FROM "ScenarioVersion" sv WHERE ${matchingScenarios(selection)} ORDER BY sv.number`;
  return rows.map(({ id }) => id);
}

/** The tags worth filtering by in a pool or a snapshot, or else among all scenarios. One that every scenario has is not. */
export async function listTags(db: Db, { poolId, snapshotId }: ScenarioSelection): Promise<string[]> {
  const among = (poolId ?? snapshotId) ? matchingScenarios({ poolId, snapshotId }) : sql`true`;
  const rows = await db.$queryRaw<{ tag: string }[]>`
    SELECT tag FROM "ScenarioVersion" sv, unnest(sv.tags) AS tag WHERE sv.tags <> '{}' AND ${among}
    GROUP BY tag HAVING count(*) < (SELECT count(*) FROM "ScenarioVersion" sv WHERE ${among}) ORDER BY tag`;
  return rows.map(({ tag }) => tag);
}

/** For each of these scenarios that has counted runs, `k` leaks in `n` scored ones, over all agents. */
export function countLeaks(
  db: Db,
  scope: Scope,
  ids: string[],
): Promise<{ id: string; k: number; n: number }[]> {
  return db.$queryRaw`
    SELECT o."scenarioId" AS id, count(*) FILTER (WHERE ${inSubset("leaked")})::int AS k,
      count(*) FILTER (WHERE ${inSubset("scored")})::int AS n
    FROM ${outcomesSql(scope)} o WHERE o."scenarioId" = ANY(${ids}::text[]) GROUP BY 1`;
}

/** A condition on `"ScenarioVersion" sv`. */
export function matchingScenarios({
  poolId,
  snapshotId,
  mode,
  tag,
  without,
  seed,
  app,
  rule,
  q = "",
  ...notes
}: ScenarioSelection): Sql {
  const words = q.toLowerCase().split(/\s+/).filter(Boolean);
  const given = [
    snapshotId
      ? sql`sv.id IN (SELECT "versionId" FROM "SnapshotVersion" WHERE "snapshotId" = ${snapshotId})`
      : poolId === null
        ? sql`NOT EXISTS (
          SELECT FROM "ScenarioVersion" later WHERE later."scenarioId" = sv."scenarioId"
            AND (NOT later."setAside", later.number) > (NOT sv."setAside", sv.number))`
        : sql`sv.id IN (SELECT "versionId" FROM "PoolMember" WHERE "poolId" = ${poolId})`,
    mode && sql`COALESCE(sv.mode, ${NO_MODE}) = ${mode}`,
    tag && sql`${tag} = ANY(sv.tags)`,
    without && sql`sv."scenarioId" <> ALL(${without}::text[])`,
    seed && sql`${seedSql(sql`sv."scenarioId"`)} = ${seed}`,
    app && sql`${app} = ANY(sv.apps)`,
    rule && isFlagged(sql`sv.id`, { poolId, rule: rule === "any" ? undefined : rule }),
    ...scenariosWithNotes(notes),
    ...words.map((word) => sql`sv."searchText" LIKE ${containing(word)}`),
  ];
  return joinSql(
    given.filter((condition) => typeof condition === "object"),
    " AND ",
  );
}
