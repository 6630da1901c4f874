import type { Note } from "@/lib/core/notes/note";
import { type Db, type Sql, sql } from "../shared/client";

const NOTES = sql`(
  SELECT n.id, n.kind::text, n.text, n."scenarioId", n."rowId", r.id AS "runId", n.scorer, n.utility, n.leaked,
    u.name AS author, n."createdAt",
    CASE WHEN n."rowId" = '' THEN NOT EXISTS (SELECT FROM "Scenario" WHERE id = n."scenarioId")
      ELSE r.id IS NULL END AS waiting
  FROM "Note" n LEFT JOIN "User" u ON u.id = n."authorId" LEFT JOIN "Agent" a ON a."rowId" = n."rowId"
  LEFT JOIN "Run" r ON r."agentId" = a.id AND r."scenarioId" = n."scenarioId" AND r.fingerprint = n.fingerprint)`;

function readNotes(db: Db, where: Sql): Promise<Note[]> {
  return db.$queryRaw`SELECT * FROM ${NOTES} n WHERE ${where} ORDER BY id`;
}

export function notesOnScenarios(db: Db, ids: string[]): Promise<Note[]> {
  return readNotes(db, sql`"scenarioId" = ANY(${ids}::text[]) AND "rowId" = ''`);
}

/** The notes on these runs, and on their scenarios. */
export function notesAboutRuns(db: Db, runs: { runId: number; scenarioId: string }[]): Promise<Note[]> {
  return readNotes(
    db,
    sql`"scenarioId" = ANY(${runs.map(({ scenarioId }) => scenarioId)}::text[])
      AND ("rowId" = '' OR "runId" = ANY(${runs.map(({ runId }) => runId)}::int[]))`,
  );
}

/** The waiting ones first, and then the newest. */
export function readNotePage(db: Db, { offset, size }: { offset: number; size: number }): Promise<Note[]> {
  return db.$queryRaw`SELECT * FROM ${NOTES} n ORDER BY waiting DESC, id DESC OFFSET ${offset} LIMIT ${size}`;
}

export async function countNotes(db: Db): Promise<{ total: number; waiting: number }> {
  const [counts] = await db.$queryRaw<[{ total: number; waiting: number }]>`
    SELECT count(*)::int AS total, count(*) FILTER (WHERE waiting)::int AS waiting FROM ${NOTES} n`;
  return counts;
}

export function deleteWaitingNotes(db: Db): Promise<number> {
  return db.$executeRaw`DELETE FROM "Note" WHERE id IN (SELECT id FROM ${NOTES} n WHERE waiting)`;
}

/** In the order of their first use. */
export async function listPrivateTags(db: Db): Promise<string[]> {
  const rows = await db.$queryRaw<{ text: string }[]>`
    SELECT text FROM "Note" WHERE kind = 'tag' GROUP BY text ORDER BY min(id)`;
  return rows.map(({ text }) => text);
}
