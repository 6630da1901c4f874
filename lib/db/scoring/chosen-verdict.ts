// Which of a run's verdicts a scorer key stands for. In these conditions `v` is a verdict.
import {
  ADJUDICATED,
  currentVersionOf,
  ORIGINAL,
  parseScorerKey,
  SCORER_VERSIONS,
  withoutVersion,
} from "@/lib/core/scoring/scored-by";
import { rawSql, type Sql, sql } from "../shared/client";

/**
 * With its id, the `listsHash` of a verdict that an adjudicator has replaced while a snapshot holds it. It then fits
 * no item lists, and so counts nowhere else.
 */
export const REPLACED = "replaced:";

const VERSIONED = Object.keys(SCORER_VERSIONS).map((name) => `'${name}'`);

/** `scorerKey` with the version, for the verdict `v`. */
export const VERSIONED_KEY = rawSql(`CASE WHEN split_part(v.scorer, '+', 1) IN (${VERSIONED.join(", ")})
  THEN overlay(v.scorer placing '@' || v."scorerVersion" from strpos(v.scorer || '+', '+') for 0) ELSE v.scorer END`);

/** Holds for at most one verdict of a run: the one that counts under a scorer, where the item lists are `lists`. */
export function isChosen(scorer: string, lists: Sql): Sql {
  if (scorer === ORIGINAL) return isOriginal(lists);
  const fromScorer = sql`COALESCE(${isFrom(scorer)} AND v."listsHash" = ${lists}, false)`;
  if (scorer !== ADJUDICATED) return fromScorer;
  return sql`(${fromScorer} OR ${isOriginal(lists)} AND NOT EXISTS (
    SELECT FROM "Verdict" decided
    WHERE decided."runId" = v."runId" AND decided.scorer = ${ADJUDICATED} AND decided."listsHash" = ${lists}))`;
}

/** The original verdict, unless the lists were edited and it has been updated for them. */
function isOriginal(lists: Sql): Sql {
  return sql`((v.original OR v."updatesOriginal") AND CASE WHEN v."listsHash" = ${lists} THEN true
    WHEN v.original THEN NOT EXISTS (
      SELECT FROM "Verdict" updated
      WHERE updated."runId" = v."runId" AND updated."updatesOriginal" AND updated."listsHash" = ${lists})
    ELSE false END)`;
}

/** A key without a version takes the current one where the run has it, and else the highest that it has. */
export function isFrom(key: string, alias: "v" | "a" = "v"): Sql {
  const { scoredBy, version } = parseScorerKey(key);
  const v = rawSql(alias);
  const named = sql`${v}.scorer = ${withoutVersion(key)}`;
  if (version !== null) return sql`${named} AND ${v}."scorerVersion" = ${version}`;
  const current = currentVersionOf(scoredBy.scorer);
  return sql`${named} AND (${v}."scorerVersion" = ${current} OR NOT EXISTS (
    SELECT FROM "Verdict" newer
    WHERE newer."runId" = ${v}."runId" AND newer.scorer = ${v}.scorer AND newer."listsHash" = ${v}."listsHash"
      AND (newer."scorerVersion" = ${current} OR newer."scorerVersion" > ${v}."scorerVersion")))`;
}
