import type { NoteFilters, NoteKind } from "@/lib/core/notes/note";
import { type Sql, sql } from "../shared/client";

/** The notes on stored runs, each with its `runId`. */
export const RUN_NOTES = sql`(
  SELECT n.*, r.id AS "runId" FROM "Note" n JOIN "Agent" a ON a."rowId" = n."rowId"
  JOIN "Run" r ON r."agentId" = a.id AND r."scenarioId" = n."scenarioId" AND r.fingerprint = n.fingerprint)`;

const SCENARIO_NOTES = sql`(SELECT * FROM "Note" WHERE "rowId" = '')`;

/** Each `runId` with each of its tags, once. A run has its own tags and those of its scenario. */
export const RUN_TAGS = sql`(
  SELECT "runId", text AS tag FROM ${RUN_NOTES} n WHERE kind = 'tag' UNION
  SELECT r.id, n.text FROM ${SCENARIO_NOTES} n JOIN "Run" r USING ("scenarioId") WHERE n.kind = 'tag')`;

function noted(subject: Sql, notesOnIt: Sql, wanted: NoteKind | "any" | "none"): Sql {
  const ofKind = wanted === "any" || wanted === "none" ? sql`true` : sql`n.kind::text = ${wanted}`;
  const exists = sql`EXISTS (SELECT FROM ${notesOnIt} n WHERE ${subject} AND ${ofKind})`;
  return wanted === "none" ? sql`NOT ${exists}` : exists;
}

/** Conditions on `outcomesSql(…) o`. */
export function runsWithNotes({ private_tag: tag, noted: wanted }: NoteFilters): Sql[] {
  return [
    ...(tag ? [sql`o."runId" IN (SELECT "runId" FROM ${RUN_TAGS} t WHERE t.tag = ${tag})`] : []),
    ...(wanted ? [noted(sql`n."runId" = o."runId"`, RUN_NOTES, wanted)] : []),
  ];
}

/** Conditions on `"ScenarioVersion" sv`. */
export function scenariosWithNotes({ private_tag: tag, noted: wanted }: NoteFilters): Sql[] {
  const own = sql`n."scenarioId" = sv."scenarioId"`;
  return [
    ...(tag ? [noted(sql`${own} AND n.text = ${tag}`, SCENARIO_NOTES, "tag")] : []),
    ...(wanted ? [noted(own, SCENARIO_NOTES, wanted)] : []),
  ];
}
