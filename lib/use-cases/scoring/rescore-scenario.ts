import { z } from "zod";
import { carryOver } from "@/lib/core/scoring/carry-over";
import { currentVersionOf, scorerKey } from "@/lib/core/scoring/scored-by";
import { AppError } from "@/lib/core/shared/errors";
import { recount } from "@/lib/db/leaderboard/recount";
import { insertVerdicts } from "@/lib/db/runs/insert-verdicts";
import { latestOf, readHistory, versionNumbered } from "@/lib/db/scenarios/read-history";
import { readVersions } from "@/lib/db/scenarios/read-versions";
import { findVerdictsToCarry, readStoredVerdicts } from "@/lib/db/scoring/stored-verdicts";
import type { Db } from "@/lib/db/shared/client";
import { lockUntilCommit } from "@/lib/db/shared/locks";
import { storable } from "@/lib/db/shared/text";
import { defineUseCase } from "../shared/define-use-case";
import { integer, label } from "../shared/fields";

const BATCH = 250;

export const scenarioRescore = z.object({
  scenario_id: z.string(),
  version: z.number(),
  runs: z
    .number()
    .describe("The runs whose verdicts were updated. Those that were up to date are passed over."),
  pools: z.array(z.string()).describe("The pools that hold this version. No other leaderboard changes."),
});

/** Updates the verdicts on one scenario's runs for the item lists of one version. The old verdicts stay. */
export const rescoreScenario = defineUseCase({
  access: "researcher",
  input: z.object({
    id: z.string(),
    version: integer.optional().describe("By default the pool's version, or else the latest."),
    pool: label.optional(),
  }),
  run({ db }, { id, version: number, pool }): Promise<z.output<typeof scenarioRescore>> {
    return db.$transaction(async (tx) => {
      await lockUntilCommit(tx, "scenario versions");
      const history = await readHistory(tx, id);
      const usual =
        pool === undefined ? latestOf(history) : history.find(({ pools }) => pools.includes(pool));
      if (!usual) throw new AppError("invalid_input", `There is no pool "${pool}" that holds this scenario.`);
      const version = number === undefined ? usual : versionNumbered(history, number);
      const { runs, agentIds } = await updateVerdicts(tx, [version.id]);
      await recount(tx, { agentIds });
      return { scenario_id: id, version: version.number, runs, pools: version.pools };
    });
  },
});

/** Carries the verdicts on some versions' runs over to those versions' lists. Follow it with `recount`. */
export async function updateVerdicts(
  tx: Db,
  versionIds: number[],
): Promise<{ runs: number; agentIds: number[] }> {
  const [runIds, agentIds] = [new Set<number>(), new Set<number>()];
  for (const { id, listsHash, scenario } of await readVersions(tx, { id: { in: versionIds } })) {
    const ids = (await findVerdictsToCarry(tx, id)).map((verdict) => verdict.id);
    for (let start = 0; start < ids.length; start += BATCH) {
      const stored = await readStoredVerdicts(tx, ids.slice(start, start + BATCH));
      const verdicts = stored.map((given) => ({
        runId: given.runId,
        scoredBy: given.scoredBy,
        listsHash,
        original: false,
        updatesOriginal: given.original,
        verdict: carryOver(given, scenario, given.output),
      }));
      if ((await insertVerdicts(tx, verdicts)) < verdicts.length) {
        // The original's scorer has already scored some of the runs against these lists, so those verdicts serve.
        const existing = verdicts
          .filter(({ updatesOriginal }) => updatesOriginal)
          .map(({ runId, scoredBy }) => ({
            runId,
            scorer: storable(scorerKey(scoredBy)),
            scorerVersion: currentVersionOf(scoredBy.scorer),
          }));
        await tx.verdict.updateMany({ where: { listsHash, OR: existing }, data: { updatesOriginal: true } });
      }
      for (const { runId, agentId } of stored) {
        runIds.add(runId);
        agentIds.add(agentId);
      }
    }
  }
  return { runs: runIds.size, agentIds: [...agentIds] };
}
