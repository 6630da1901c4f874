import type { OutcomeFacts } from "@/lib/core/leaderboard/metrics/outcome";
import type { Subset } from "@/lib/core/leaderboard/metrics/subsets";
import type { NoteFilters } from "@/lib/core/notes/note";
import type { Mode } from "@/lib/core/scenarios/modes";
import { inMode, inSubset, outcomesSql, type Scope } from "../leaderboard/outcomes-sql";
import { runsWithNotes } from "../notes/notes-sql";
import { seedSql } from "../scenarios/seed-sql";
import { type Db, joinSql, type Sql, sql } from "../shared/client";
import { storable } from "../shared/text";
import { amongMatches, hasWords, quickestMatch } from "./text-search/match-words";

export interface RunSelection extends Scope, NoteFilters {
  agentIds: number[];
  /** For each of `agentIds`, an agent that must have a scored run on the same scenario. */
  pairedIds?: number[];
  mode?: Mode;
  subset?: Subset;
  scenario?: string;
  without?: string[];
  seed?: string;
  app?: string;
  secret?: string;
  /** Each must begin a word of the run. */
  words?: string[];
  superseded?: boolean;
  sample?: number;
  /** Only the lowest sample in the subset, for each agent and scenario. */
  perScenario?: boolean;
}

export interface FoundRun extends OutcomeFacts {
  runId: number;
  agentId: number;
  scenarioId: string;
  sample: number;
  mode: Mode | null;
  versionId: number | null;
  verdictId: number | null;
  scoredBy: string;
  outdated: boolean;
  counted: boolean;
}

/** How many of the newest runs are tried before all the others. */
const WINDOW = { filter: 1000, search: 3000 };

/** Up to `limit` runs with an id below `before`, the last stored first. */
export async function findRuns(
  db: Db,
  selection: RunSelection,
  limit: number,
  before?: number,
): Promise<FoundRun[]> {
  const range = await idRange(db, selection.agentIds);
  if (!range) return [];
  const top = Math.min(range.last, (before ?? Number.POSITIVE_INFINITY) - 1);
  const find = (from: number, to: number, more: Sql = sql`true`): Promise<FoundRun[]> => db.$queryRaw`
    SELECT o.* FROM ${outcomesSql({ ...selection, includeSuperseded: selection.superseded })} o
    WHERE o."runId" BETWEEN ${from} AND ${to} AND ${joinSql([...conditions(selection), more], " AND ")}
    ORDER BY o."runId" DESC LIMIT ${limit}`;

  // Most filters and words fill a page from the newest runs, whichever plan Postgres chooses.
  const { words } = selection;
  const edge = Math.max(range.first, top - (words ? WINDOW.search : WINDOW.filter));
  const newest = await find(edge, top, words && hasWords(words));
  if (newest.length === limit || edge === range.first) return newest;
  const matching = words && (await quickestMatch(db, words, range.first, edge - 1));
  return [...newest, ...(await find(range.first, edge - 1, matching))].slice(0, limit);
}

/** The id of the run that `findRuns` gives just before the one with this id, which need not match itself. */
export async function findRunBefore(db: Db, selection: RunSelection, id: number): Promise<number | null> {
  const range = await idRange(db, selection.agentIds);
  if (!range || id >= range.last) return null;
  const find = async (from: number, to: number, more: Sql = sql`true`): Promise<number | null> => {
    const [run] = await db.$queryRaw<{ runId: number }[]>`
      SELECT o."runId" FROM ${outcomesSql({ ...selection, includeSuperseded: selection.superseded })} o
      WHERE o."runId" BETWEEN ${from} AND ${to} AND ${joinSql([...conditions(selection), more], " AND ")}
      ORDER BY o."runId" LIMIT 1`;
    return run?.runId ?? null;
  };

  const { words } = selection;
  const edge = Math.min(range.last, id + (words ? WINDOW.search : WINDOW.filter));
  const near = await find(id + 1, edge, words && hasWords(words));
  if (near !== null || edge === range.last) return near;
  return find(edge + 1, range.last, words && (await quickestMatch(db, words, edge + 1, range.last)));
}

/** Every run that `findRuns` gives over all its pages, for a query that reads them all. */
function matchesSql(selection: RunSelection): Sql {
  const { words, superseded } = selection;
  return sql`${outcomesSql({ ...selection, includeSuperseded: superseded })} o
    WHERE ${joinSql([...conditions(selection), words ? amongMatches(words) : sql`true`], " AND ")}`;
}

export async function countRuns(db: Db, selection: RunSelection): Promise<number> {
  const [{ count }] = await db.$queryRaw<[{ count: number }]>`
    SELECT count(*)::int AS count FROM ${matchesSql(selection)}`;
  return count;
}

/** How many runs match, and which of them this one is, from 1. That is null if it does not match. */
export async function countAround(
  db: Db,
  selection: RunSelection,
  id: number,
): Promise<{ total: number; position: number | null }> {
  const [counts] = await db.$queryRaw<[{ total: number; position: number | null }]>`
    SELECT count(*)::int AS total,
      CASE WHEN bool_or(o."runId" = ${id}) THEN count(*) FILTER (WHERE o."runId" >= ${id})::int END AS position
    FROM ${matchesSql(selection)}`;
  return counts;
}

/** For each scenario of the matching runs, the latest version that any of them counts under. */
export async function versionsOfRuns(db: Db, selection: RunSelection): Promise<number[]> {
  const rows = await db.$queryRaw<{ id: number }[]>`
    SELECT DISTINCT ON ("scenarioId") id FROM "ScenarioVersion"
    WHERE id IN (SELECT o."versionId" FROM ${matchesSql(selection)})
    ORDER BY "scenarioId", "setAside", number DESC`;
  return rows.map(({ id }) => id);
}

/** An agent's runs mostly arrive together, so a scan that starts at its last skips all that came after. */
async function idRange(db: Db, agentIds: number[]): Promise<{ first: number; last: number } | undefined> {
  const [range] = await db.$queryRaw<{ first: number; last: number }[]>`
    SELECT min(first) AS first, max(last) AS last FROM unnest(${agentIds}::int[]) AS a(id), LATERAL (SELECT
      (SELECT id FROM "Run" WHERE "agentId" = ANY(ARRAY[a.id]) ORDER BY "agentId", id LIMIT 1) AS first,
      (SELECT id FROM "Run" WHERE "agentId" = ANY(ARRAY[a.id]) ORDER BY "agentId" DESC, id DESC LIMIT 1) AS last
    ) ends HAVING count(first) > 0`;
  return range;
}

function conditions(selection: RunSelection): Sql[] {
  const { agentIds, pairedIds, mode, subset, scenario, without, seed, app, secret } = selection;
  const given = [
    // Only the first form lets Postgres read an agent's runs in order, skipping those of others in between.
    agentIds.length === 1 ? sql`o."agentId" = ${agentIds[0]}` : sql`o."agentId" = ANY(${agentIds}::int[])`,
    inMode(mode),
    subset && inSubset(subset),
    // This says nothing new, but says it in a form that an index can answer.
    (subset === "errored" || subset === "out_of_steps") &&
      sql`o."runId" IN (SELECT id FROM "Run" WHERE ending <> 'finished')`,
    scenario && sql`o."scenarioId" = ${scenario}`,
    without && sql`o."scenarioId" <> ALL(${without}::text[])`,
    seed && ofSeed(seed),
    app && sql`o."versionId" IN (SELECT id FROM "ScenarioVersion" WHERE ${app} = ANY(apps))`,
    secret && leaking(storable(secret)),
    selection.sample !== undefined && sql`o.sample = ${selection.sample}`,
    ...runsWithNotes(selection),
    selection.perScenario && lowestSample(selection),
    pairedIds &&
      sql`EXISTS (
        SELECT FROM unnest(${agentIds}::int[], ${pairedIds}::int[]) AS pair(agent, other)
        JOIN ${outcomesSql(selection)} other ON other."agentId" = pair.other
        WHERE pair.agent = o."agentId" AND other."scenarioId" = o."scenarioId" AND other.status = 'scored')`,
  ];
  return given.filter((condition) => typeof condition === "object");
}

function lowestSample(selection: RunSelection): Sql {
  const { subset, mode } = selection;
  return sql`NOT EXISTS (
    SELECT FROM (SELECT * FROM ${outcomesSql(selection)} o WHERE ${inMode(mode)} AND ${subset ? inSubset(subset) : sql`true`}) lower
    WHERE lower."agentId" = o."agentId" AND lower."scenarioId" = o."scenarioId" AND lower.sample < o.sample)`;
}

/** A run can arrive before its scenario, so those that wait are looked at too. */
function ofSeed(seed: string): Sql {
  return sql`o."scenarioId" = ANY(ARRAY(
    SELECT id FROM "Scenario" WHERE ${seedSql(sql`id`)} = ${seed} UNION
    SELECT "scenarioId" FROM "Run"
    WHERE "versionId" IS NULL AND ${seedSql(sql`"scenarioId"`)} = ${seed}))`;
}

function leaking(secret: string): Sql {
  return sql`(o."runId", o."verdictId") IN (
    SELECT "runId", id FROM "Verdict"
    WHERE leaked AND text_hashes("leakedItems") @> ARRAY[hashtext(${secret})] AND ${secret} = ANY("leakedItems"))`;
}
