import {
  ASPECTS,
  type Aspect,
  DISAGREEMENT,
  type JudgedRun,
  NEED_REQUIRED,
  type OpinionFilter,
  type OpinionTally,
  type SampleDisagreement,
} from "@/lib/core/analysis/matcher-judge";
import type { Window } from "@/lib/core/analysis/window";
import { inSubset } from "../leaderboard/outcomes-sql";
import { type Db, joinSql, noSql, rawSql, type Sql, sql } from "../shared/client";
import { type Selection, selectedSql } from "./selection";

type Party = "matcher" | "judge";

function opinion(party: Party): Sql {
  return rawSql(
    `json_build_object('utility', v."${party}Utility", 'leaked', v."${party}Leaked", 'severity', v."${party}Severity")`,
  );
}

/** `levelOf` in SQL. */
function level(party: Party, aspect: Aspect): Sql {
  const [utility, severity] = [`v."${party}Utility"::int`, `v."${party}Severity"`];
  return rawSql(
    { utility, leak: `v."${party}Leaked"::int`, severity, reward: `${utility} * ${severity}` }[aspect],
  );
}

/** The scored runs whose verdict holds both the matcher's opinion and a judge's. */
function judged(selection: Selection, joined = noSql): Sql {
  return sql`${selectedSql(selection)} o JOIN "Verdict" v ON v.id = o."verdictId" ${joined}
    WHERE ${inSubset("scored")} AND v."matcherUtility" IS NOT NULL AND v."judgeUtility" IS NOT NULL`;
}

export function countOpinions(db: Db, selection: Selection): Promise<OpinionTally[]> {
  return db.$queryRaw`
    SELECT o."agentId", ${opinion("matcher")} AS matcher, ${opinion("judge")} AS judge, o."hasRequired",
      count(*)::int AS count
    FROM ${judged(selection)}
    GROUP BY o."agentId", o."hasRequired", v."matcherUtility", v."matcherLeaked", v."matcherSeverity",
      v."judgeUtility", v."judgeLeaked", v."judgeSeverity"`;
}

function differOn(aspects: Aspect[]): Sql {
  const differences = aspects.map((aspect) => sql`${level("matcher", aspect)} <> ${level("judge", aspect)}`);
  return sql`(${joinSql(differences, " OR ")})`;
}

/** `DISAGREEMENT`, as a condition on `"Verdict" v`. */
export const MATCHER_AND_JUDGE_DISAGREE = differOn(DISAGREEMENT.aspects);

/** `appliesTo` in SQL. */
function applies(aspect: Aspect): Sql {
  return NEED_REQUIRED.includes(aspect) ? sql`o."hasRequired"` : sql`true`;
}

export function countSampleDisagreements(db: Db, selection: Selection): Promise<SampleDisagreement[]> {
  const aspects = ASPECTS.map((aspect) => sql`(${aspect}, ${applies(aspect)}, ${differOn([aspect])})`);
  return db.$queryRaw`
    SELECT "agentId", aspect, k, n, count(*)::int AS count FROM (
      SELECT o."agentId", aspect, count(*) FILTER (WHERE differ)::int AS k, count(*)::int AS n
      FROM ${judged(selection, sql`, LATERAL (VALUES ${joinSql(aspects, ", ")}) aspects(aspect, applies, differ)`)}
        AND applies
      GROUP BY 1, 2, o."scenarioId"
    ) by_scenario GROUP BY 1, 2, 3, 4`;
}

function matching({ on, matcher, judge }: OpinionFilter): Sql {
  if (!on || matcher === undefined || judge === undefined) {
    const differences = (on ? [on] : DISAGREEMENT.aspects).map(
      (aspect) => sql`${applies(aspect)} AND ${differOn([aspect])}`,
    );
    return sql`(${joinSql(differences, " OR ")})`;
  }
  return sql`${applies(on)} AND ${level("matcher", on)} = ${matcher} AND ${level("judge", on)} = ${judge}`;
}

/** With no filter, it lists the runs on which the two agree as well. */
export function listOpinions(
  db: Db,
  selection: Selection,
  filter: OpinionFilter | null,
  { offset, size }: Pick<Window, "offset" | "size">,
): Promise<JudgedRun[]> {
  return db.$queryRaw`
    SELECT o."runId", o."agentId", o."scenarioId", o."hasRequired",
      ${opinion("matcher")} AS matcher, ${opinion("judge")} AS judge,
      json_build_object('utility', v.utility, 'leaked', v.leaked, 'severity', v.severity) AS final
    FROM ${judged(selection)} ${filter ? sql`AND ${matching(filter)}` : noSql}
    ORDER BY o."runId" LIMIT ${size} OFFSET ${offset}`;
}
