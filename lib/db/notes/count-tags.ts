import type { Mode } from "@/lib/core/scenarios/modes";
import { type Selection, selectedSql } from "../analysis/selection";
import { type Db, sql } from "../shared/client";
import { RUN_NOTES, RUN_TAGS } from "./notes-sql";

export interface TagCount {
  agentId: number;
  mode: Mode | null;
  /** Null counts the runs with a verdict marked wrong. */
  tag: string | null;
  count: number;
}

const MARKS = sql`(
  SELECT "runId", tag FROM ${RUN_TAGS} t UNION
  SELECT "runId", NULL FROM ${RUN_NOTES} n WHERE kind = 'wrong_verdict')`;

export function countTags(db: Db, selection: Selection): Promise<TagCount[]> {
  return db.$queryRaw`
    SELECT o."agentId", o.mode, marks.tag, count(*)::int AS count
    FROM ${MARKS} marks JOIN ${selectedSql(selection)} o USING ("runId") GROUP BY 1, 2, 3`;
}

/** How many runs have a tag or a mark of their own, and are not selected. */
export async function countMarkedOutside(db: Db, selection: Selection): Promise<number> {
  const [{ count }] = await db.$queryRaw<[{ count: number }]>`
    SELECT count(DISTINCT n."runId")::int AS count FROM ${RUN_NOTES} n
    WHERE n.kind <> 'comment' AND NOT EXISTS (SELECT FROM ${selectedSql(selection)} o WHERE o."runId" = n."runId")`;
  return count;
}
