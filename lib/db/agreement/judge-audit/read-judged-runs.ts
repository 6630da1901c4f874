import type { StoredQuestion } from "@/lib/core/campaigns/item-questions";
import type { AgentOutput } from "@/lib/core/runs/run";
import type { Mode } from "@/lib/core/scenarios/modes";
import { ADJUDICATED, isOldVersion, withoutVersion } from "@/lib/core/scoring/scored-by";
import type { Verdict } from "@/lib/core/scoring/verdict";
import { groupBy } from "@/lib/core/shared/group-by";
import { outcomesSql, type Scope } from "@/lib/db/leaderboard/outcomes-sql";
import { VERSIONED_KEY } from "@/lib/db/scoring/chosen-verdict";
import { type Db, noSql, sql } from "@/lib/db/shared/client";

/** A run of a campaign, with the machines' verdicts on it. */
export interface JudgedRun {
  itemId: number;
  name: string;
  runId: number;
  agentId: number;
  scenarioId: string;
  mode: Mode | null;
  questions: StoredQuestion[];
  output: AgentOutput;
  /** `scorer` names its version only if that is an old one. An update of the original counts as `original`. */
  verdicts: { scorer: string; original: boolean; verdict: Verdict }[];
}

type Row = Omit<JudgedRun, "questions" | "output" | "verdicts"> & { questions: string; output: string };

/**
 * The runs of a campaign that have an answer from someone. A verdict against other item lists than those that
 * people were asked about is left out: it answers other questions.
 */
export async function readJudgedRuns(
  db: Db,
  campaignId: number,
  { originalOnly = false } = {},
): Promise<JudgedRun[]> {
  const answered = sql`i."campaignId" = ${campaignId} AND i.kind = 'regular' AND (
    EXISTS (SELECT FROM "Assignment" a WHERE a."itemId" = i.id AND a.status = 'submitted')
    OR EXISTS (SELECT FROM "Adjudication" j WHERE j."itemId" = i.id))`;
  const original = sql`(v.original OR v."updatesOriginal")`;
  const [rows, verdicts] = await Promise.all([
    db.$queryRaw<Row[]>`
      SELECT i.id AS "itemId", i.name, i."runId", r."agentId", r."scenarioId", sv.mode, i.questions, p.output
      FROM "CampaignItem" i
      JOIN "ScenarioVersion" sv ON sv.id = i."versionId"
      JOIN "Run" r ON r.id = i."runId"
      JOIN "RunPayload" p ON p."runId" = r.id
      WHERE ${answered} AND p.output IS NOT NULL ORDER BY i.id`,
    db.$queryRaw<{ itemId: number; scorer: string; original: boolean; json: string }[]>`
      SELECT i.id AS "itemId", ${VERSIONED_KEY} AS scorer, ${original} AS original, d.json
      FROM "CampaignItem" i
      JOIN "ScenarioVersion" sv ON sv.id = i."versionId"
      JOIN "Verdict" v ON v."runId" = i."runId" AND v."listsHash" = sv."listsHash"
      JOIN "VerdictDetail" d ON d."verdictId" = v.id
      WHERE ${answered} AND v.scorer <> ${ADJUDICATED} ${originalOnly ? sql`AND ${original}` : noSql}`,
  ]);
  const byItem = groupBy(verdicts, ({ itemId }) => itemId);
  return rows.map((row) => ({
    ...row,
    questions: JSON.parse(row.questions),
    output: JSON.parse(row.output),
    verdicts: (byItem.get(row.itemId) ?? []).map(({ scorer, original, json }) => {
      const verdict: Verdict = JSON.parse(json);
      return {
        scorer: isOldVersion(scorer) ? scorer : withoutVersion(scorer),
        original,
        // A judge cannot be held to account for items that were added after it answered.
        verdict: verdict.unjudged?.length ? { ...verdict, judge: null } : verdict,
      };
    }),
  }));
}

export interface SampledOutcome {
  itemId: number;
  agentId: number;
  scenarioId: string;
  mode: Mode | null;
  tags: string[];
  leaked: boolean;
  /** Whether the verdict is against the item lists that the raters were asked about. */
  sameLists: boolean;
}

/** The machine's verdict on each of a campaign's runs that still counts in the scope. */
export function readSampledOutcomes(db: Db, campaignId: number, scope: Scope): Promise<SampledOutcome[]> {
  return db.$queryRaw`
    SELECT i.id AS "itemId", o."agentId", o."scenarioId", o.mode, sv.tags, o.leaked, v."listsHash" = asked."listsHash" AS "sameLists"
    FROM "CampaignItem" i JOIN ${outcomesSql(scope)} o ON o."runId" = i."runId"
    JOIN "Verdict" v ON v.id = o."verdictId"
    JOIN "ScenarioVersion" sv ON sv.id = o."versionId" JOIN "ScenarioVersion" asked ON asked.id = i."versionId"
    WHERE i."campaignId" = ${campaignId} AND i.kind = 'regular' AND o.status = 'scored'`;
}
