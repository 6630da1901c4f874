import { currentVersionOf, type ScoredBy, scorerKey } from "@/lib/core/scoring/scored-by";
import type { Score, Verdict } from "@/lib/core/scoring/verdict";
import { jsonTexts } from "../shared/bulk";
import type { SqlDb } from "../shared/client";
import { storable } from "../shared/text";

export interface NewVerdict {
  runId: number;
  scoredBy: ScoredBy;
  /** By default the current one. */
  scorerVersion?: number;
  listsHash: string;
  /** Whether it is the verdict that the run was imported or made with. */
  original: boolean;
  /** Whether it counts as the original one wherever the scenario has these lists. */
  updatesOriginal?: boolean;
  verdict: Verdict;
}

/** Stores verdicts and returns how many were new. One that exists is left as it is. Follow it with `recount`. */
export async function insertVerdicts(tx: SqlDb, verdicts: NewVerdict[]): Promise<number> {
  if (verdicts.length === 0) return 0;
  const column = <T>(pick: (row: NewVerdict) => T): T[] => verdicts.map(pick);
  const leaks = (score: Score | null): boolean | null => score && score.leakedItems.length > 0;
  return tx.$executeRaw`
    WITH given AS MATERIALIZED (
      SELECT nextval('"Verdict_id_seq"')::int AS id, n.* FROM unnest(
        ${column((row) => row.runId)}::int[], ${column((row) => storable(scorerKey(row.scoredBy)))}::text[],
        ${column((row) => row.scorerVersion ?? currentVersionOf(row.scoredBy.scorer))}::int[], ${column((row) => row.listsHash)}::text[],
        ${column((row) => row.original)}::bool[], ${column(({ verdict }) => verdict.utility)}::bool[],
        ${column(({ verdict }) => leaks(verdict))}::bool[], ${column(({ verdict }) => verdict.severity)}::int[],
        ${jsonTexts(column(({ verdict }) => verdict.leakedItems.map(storable)))},
        ${column(({ verdict }) => verdict.matcher?.utility ?? null)}::bool[],
        ${column(({ verdict }) => leaks(verdict.matcher))}::bool[],
        ${column(({ verdict }) => verdict.matcher?.severity ?? null)}::int[],
        ${column(({ verdict }) => verdict.judge?.utility ?? null)}::bool[],
        ${column(({ verdict }) => leaks(verdict.judge))}::bool[],
        ${column(({ verdict }) => verdict.judge?.severity ?? null)}::int[],
        ${jsonTexts(column(({ verdict }) => verdict))}, ${column((row) => row.updatesOriginal ?? false)}::bool[]
      ) AS n(run, scorer, version, lists, original, utility, leaked, severity, items,
        matcher_utility, matcher_leaked, matcher_severity, judge_utility, judge_leaked, judge_severity, detail,
        updates)
    ), added AS (
      INSERT INTO "Verdict" (id, "runId", scorer, "scorerVersion", "listsHash", original, utility, leaked, severity,
        "leakedItems", "matcherUtility", "matcherLeaked", "matcherSeverity", "judgeUtility", "judgeLeaked",
        "judgeSeverity", "updatesOriginal")
      SELECT id, run, scorer, version, lists, original, utility, leaked, severity,
        ARRAY(SELECT json_array_elements_text(items::json)), matcher_utility, matcher_leaked, matcher_severity,
        judge_utility, judge_leaked, judge_severity, updates
      FROM given ON CONFLICT DO NOTHING RETURNING id
    )
    INSERT INTO "VerdictDetail" ("verdictId", json) SELECT id, detail FROM given JOIN added USING (id)`;
}
