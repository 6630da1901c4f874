import { z } from "zod";
import type { ItemLists } from "@/lib/core/scenarios/scenario";
import { scoreOutput } from "@/lib/core/scoring/score-output";
import { SCORER_NAMES } from "@/lib/core/scoring/verdict";
import { recount } from "@/lib/db/leaderboard/recount";
import { insertVerdicts } from "@/lib/db/runs/insert-verdicts";
import { readVersions } from "@/lib/db/scenarios/read-versions";
import {
  countUnscored,
  type RescoreScope,
  type UnscoredRun,
  unscoredRuns,
} from "@/lib/db/scoring/unscored-runs";
import type { Db } from "@/lib/db/shared/client";
import { defineUseCase } from "../shared/define-use-case";
import { integer } from "../shared/fields";
import { resolveScope, resultFilters } from "../shared/scope";

/** Small enough that scoring one batch never holds up other requests for long. */
const BATCH = 250;

export const rescoreReport = z.object({
  scored: z.number().describe("New verdicts. Runs that had one from this scorer are passed over."),
  remaining: z.number().describe("Left for another call, where `limit` was reached."),
});
export type RescoreReport = z.output<typeof rescoreReport>;

/** Gives stored runs a verdict from a scorer's matcher. Older verdicts stay, and a second call does only what is left. */
export const rescoreRuns = defineUseCase({
  access: "researcher",
  input: z.object({
    scorer: z.enum(SCORER_NAMES),
    pool: resultFilters.shape.pool,
    limit: integer.min(1).optional().describe("Stop after about this many verdicts."),
  }),
  async run({ db }, { scorer, pool, limit = Number.POSITIVE_INFINITY }): Promise<RescoreReport> {
    const scope = { scorer, poolId: (await resolveScope(db, { pool })).poolId };
    const agents = await countUnscored(db, scope);
    const total = agents.reduce((sum, { count }) => sum + count, 0);
    const lists = new Map<number, ItemLists>();
    let [seen, scored] = [0, 0];
    for (const { agentId } of agents) {
      if (seen >= limit) break;
      await db.$transaction(async (tx) => {
        for await (const runs of unscoredRuns(tx, scope, agentId, BATCH)) {
          scored += await scoreBatch(tx, scope, runs, lists);
          seen += runs.length;
          if (seen >= limit) break;
        }
        await recount(tx, { agentIds: [agentId] });
      });
    }
    return { scored, remaining: seen >= limit ? Math.max(0, total - seen) : 0 };
  },
});

async function scoreBatch(
  tx: Db,
  { scorer }: RescoreScope,
  runs: UnscoredRun[],
  lists: Map<number, ItemLists>,
): Promise<number> {
  const unread = [...new Set(runs.map(({ versionId }) => versionId))].filter((id) => !lists.has(id));
  for (const { id, scenario } of unread.length > 0 ? await readVersions(tx, { id: { in: unread } }) : []) {
    lists.set(id, { requiredItems: scenario.requiredItems, secrets: scenario.secrets });
  }
  const scoredBy = { scorer, judge: null, judgePromptVersion: null };
  const verdicts = runs.flatMap(({ runId, versionId, listsHash, output }) => {
    const listed = lists.get(versionId);
    if (!listed) return [];
    return {
      runId,
      scoredBy,
      listsHash,
      original: false,
      verdict: scoreOutput(scorer, listed, JSON.parse(output), null),
    };
  });
  return insertVerdicts(tx, verdicts);
}
