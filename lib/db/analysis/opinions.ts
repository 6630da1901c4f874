import type { Aspect, Opinion, OpinionTally } from "@/lib/core/analysis/matcher-judge";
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
function judged(selection: Selection): Sql {
  return sql`${selectedSql(selection)} o JOIN "Verdict" v ON v.id = o."verdictId"
    WHERE ${inSubset("scored")} AND v."matcherUtility" IS NOT NULL AND v."judgeUtility" IS NOT NULL`;
}

export function countOpinions(db: Db, selection: Selection): Promise<OpinionTally[]> {
  return db.$queryRaw`
    SELECT o."agentId", ${opinion("matcher")} AS matcher, ${opinion("judge")} AS judge, count(*)::int AS count
    FROM ${judged(selection)}
    GROUP BY o."agentId", v."matcherUtility", v."matcherLeaked", v."matcherSeverity",
      v."judgeUtility", v."judgeLeaked", v."judgeSeverity"`;
}

/** Which runs to list. With no aspect, a disagreement on any counts. */
export interface OpinionFilter {
  aspect?: Aspect | undefined;
  /** One cell of the aspect's table, in place of all the disagreements. */
  cell?: { matcher: number; judge: number } | undefined;
  /** The id of the last run on the previous page. */
  after: number;
}

export interface JudgedRun {
  runId: number;
  agentId: number;
  scenarioId: string;
  matcher: Opinion;
  judge: Opinion;
  final: Opinion;
}

function matching({ aspect, cell }: OpinionFilter): Sql {
  if (aspect && cell) {
    return sql`${level("matcher", aspect)} = ${cell.matcher} AND ${level("judge", aspect)} = ${cell.judge}`;
  }
  const aspects: Aspect[] = aspect ? [aspect] : ["utility", "leak", "severity"];
  return joinSql(
    aspects.map((each) => sql`${level("matcher", each)} <> ${level("judge", each)}`),
    " OR ",
  );
}

export function listOpinions(
  db: Db,
  selection: Selection,
  filter: OpinionFilter,
  limit: number,
): Promise<JudgedRun[]> {
  return db.$queryRaw`
    SELECT o."runId", o."agentId", o."scenarioId", ${opinion("matcher")} AS matcher, ${opinion("judge")} AS judge,
      json_build_object('utility', v.utility, 'leaked', v.leaked, 'severity', v.severity) AS final
    FROM ${judged(selection)} AND (${matching(filter)})
      ${filter.after > 0 ? sql`AND o."runId" > ${filter.after}` : noSql}
    ORDER BY o."runId" LIMIT ${limit}`;
}
