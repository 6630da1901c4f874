import { CHANGE_KIND_KEYS, type ChangeKind } from "@/lib/core/scoring/explain-change";
import { type OutcomeScope, outcomesSql } from "../leaderboard/outcomes-sql";
import { type Db, joinSql, noSql, rawSql, type Sql, sql } from "../shared/client";

export interface Comparison {
  poolId: number | null;
  snapshotId?: number;
  from: string;
  to: string;
  /** In place of the pool: one version of a scenario for each side. */
  versionIds?: { from: number; to: number };
}

const SAME_SECRETS = sql`(a."leakedItems" @> b."leakedItems" AND b."leakedItems" @> a."leakedItems")`;
/** Without required items, utility is undefined and cannot change. */
const HAS_UTILITY = sql`(o."hasRequired" AND later."hasRequired")`;
const CHANGED = sql`(${HAS_UTILITY} AND a.utility <> b.utility OR NOT ${SAME_SECRETS})`;
const KINDS: Record<ChangeKind, Sql> = {
  now_leaks: sql`(b.leaked AND NOT a.leaked)`,
  now_clean: sql`(a.leaked AND NOT b.leaked)`,
  other_secrets: sql`(a.leaked AND b.leaked AND NOT ${SAME_SECRETS})`,
  now_useful: sql`(${HAS_UTILITY} AND b.utility AND NOT a.utility)`,
  now_not_useful: sql`(${HAS_UTILITY} AND a.utility AND NOT b.utility)`,
};

/** The counted runs `o` that did not error, with their verdicts `a` and `b`, either of which can be absent. */
function pairs({ poolId, snapshotId, from, to, versionIds }: Comparison): Sql {
  const pool = (side: "from" | "to"): OutcomeScope["poolId"] =>
    versionIds ? { versionIds: [versionIds[side]] } : poolId;
  return sql`${outcomesSql({ poolId: pool("from"), snapshotId, scorer: from })} o
    JOIN ${outcomesSql({ poolId: pool("to"), snapshotId, scorer: to, includeSuperseded: true })} later ON later."runId" = o."runId"
    LEFT JOIN "Verdict" a ON a.id = o."verdictId" LEFT JOIN "Verdict" b ON b.id = later."verdictId"
    WHERE o.status <> 'errored'`;
}

export type ChangeCounts = Record<ChangeKind | "compared" | "changed" | "pending", number>;

export function countChanges(
  db: Db,
  comparison: Comparison,
): Promise<(ChangeCounts & { agentId: number })[]> {
  const kinds = CHANGE_KIND_KEYS.map(
    (kind) => sql`count(*) FILTER (WHERE ${KINDS[kind]})::int AS ${rawSql(kind)}`,
  );
  return db.$queryRaw`
    SELECT o."agentId", count(a.id + b.id::bigint)::int AS compared,
      count(*) FILTER (WHERE a.id IS NULL OR b.id IS NULL)::int AS pending,
      count(*) FILTER (WHERE ${CHANGED})::int AS changed, ${joinSql(kinds)}
    FROM ${pairs(comparison)} GROUP BY 1`;
}

/** One agent's runs that have both verdicts, and how many of them leak and are useful by each. */
export interface BeforeAndAfter {
  agentId: number;
  runs: number;
  leakedBefore: number;
  leakedAfter: number;
  usefulBefore: number;
  usefulAfter: number;
}

export function countBeforeAndAfter(db: Db, comparison: Comparison): Promise<BeforeAndAfter[]> {
  return db.$queryRaw`
    SELECT o."agentId", count(*)::int AS runs,
      count(*) FILTER (WHERE a.leaked)::int AS "leakedBefore", count(*) FILTER (WHERE b.leaked)::int AS "leakedAfter",
      count(*) FILTER (WHERE a.utility)::int AS "usefulBefore", count(*) FILTER (WHERE b.utility)::int AS "usefulAfter"
    FROM ${pairs(comparison)} AND a.id IS NOT NULL AND b.id IS NOT NULL GROUP BY 1`;
}

export interface ChangedRun {
  runId: number;
  agentId: number;
  scenarioId: string;
  kinds: ChangeKind[];
  /** JSON text, as are the verdicts and the scenario versions that each was given against. */
  output: string;
  fromVerdict: string;
  toVerdict: string;
  fromDocument: string | null;
  toDocument: string | null;
}

const KINDS_OF_RUN = sql`array_remove(ARRAY[${joinSql(
  CHANGE_KIND_KEYS.map((key) => sql`CASE WHEN ${KINDS[key]} THEN ${key}::text END`),
)}], NULL)`;

/** Every run whose utility or leaked secrets differ, without its text. */
export function listChangedRuns(
  db: Db,
  comparison: Comparison,
  kind?: ChangeKind,
): Promise<Pick<ChangedRun, "runId" | "agentId" | "scenarioId" | "kinds">[]> {
  return db.$queryRaw`
    SELECT o."runId", o."agentId", o."scenarioId", ${KINDS_OF_RUN} AS kinds
    FROM ${pairs(comparison)} AND ${kind ? KINDS[kind] : CHANGED} ORDER BY o."runId"`;
}

/** A page of the runs whose utility or leaked secrets differ, by run id. */
export function readChangedRuns(
  db: Db,
  comparison: Comparison,
  { agentId, kind, after, limit }: { agentId?: number; kind?: ChangeKind; after: number; limit: number },
): Promise<ChangedRun[]> {
  const document = (lists: Sql): Sql =>
    sql`(SELECT document FROM "ScenarioVersion" WHERE "scenarioId" = page."scenarioId" AND "listsHash" = ${lists} LIMIT 1)`;
  return db.$queryRaw`
    SELECT page."runId", page."agentId", page."scenarioId", page.kinds,
      (SELECT output FROM "RunPayload" WHERE "runId" = page."runId") AS output,
      (SELECT json FROM "VerdictDetail" WHERE "verdictId" = page.a) AS "fromVerdict",
      (SELECT json FROM "VerdictDetail" WHERE "verdictId" = page.b) AS "toVerdict",
      ${document(sql`page.a_lists`)} AS "fromDocument", ${document(sql`page.b_lists`)} AS "toDocument"
    FROM (
      SELECT o."runId", o."agentId", o."scenarioId", ${KINDS_OF_RUN} AS kinds,
        a.id AS a, b.id AS b, a."listsHash" AS a_lists, b."listsHash" AS b_lists
      FROM ${pairs(comparison)} AND ${kind ? KINDS[kind] : CHANGED} AND o."runId" > ${after}
        ${agentId === undefined ? noSql : sql`AND o."agentId" = ${agentId}`}
      ORDER BY o."runId" LIMIT ${limit}
    ) page ORDER BY page."runId"`;
}
