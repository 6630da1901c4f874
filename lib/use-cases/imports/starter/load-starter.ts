import { z } from "zod";
import { BASELINE_NAMES, BASELINES, type Baseline } from "@/lib/core/evaluations/baselines/baselines";
import { STARTER_POOL, STARTER_SCENARIOS } from "@/lib/core/imports/starter/starter-pool";
import { NO_DEFENSE } from "@/lib/core/runs/run";
import { scoreOutput } from "@/lib/core/scoring/score-output";
import { SCORER_NAMES } from "@/lib/core/scoring/verdict";
import { AppError } from "@/lib/core/shared/errors";
import { recount } from "@/lib/db/leaderboard/recount";
import { ensureAgent } from "@/lib/db/runs/agents";
import { insertRuns } from "@/lib/db/runs/insert-runs";
import { insertVerdicts } from "@/lib/db/runs/insert-verdicts";
import { putMembers } from "@/lib/db/scenarios/pools/members";
import { saveVersions } from "@/lib/db/scenarios/save-versions";
import type { Db } from "@/lib/db/shared/client";
import { lockUntilCommit } from "@/lib/db/shared/locks";
import { readSetting, writeSetting } from "@/lib/db/system/settings";
import { authorIdOf } from "@/lib/use-cases/shared/context";
import { defineUseCase } from "@/lib/use-cases/shared/define-use-case";
import { flag } from "@/lib/use-cases/shared/fields";
import { addStarterCampaign, type StarterRun } from "./starter-campaign";

/** Stores the starter pool, the baselines' scored runs, and a simulated campaign. It does so once, unless asked `again`. */
export const loadStarter = defineUseCase({
  access: "researcher",
  input: z.object({ again: flag.default(false) }),
  run(context, { again }): Promise<{ loaded: boolean }> {
    return context.db.$transaction(async (tx) => {
      await lockUntilCommit(tx, "starter pool");
      if (!again && (await readSetting(tx, "starterLoaded"))) return { loaded: false };
      await writeSetting(tx, "starterLoaded", true);
      if (await tx.pool.findUnique({ where: { name: STARTER_POOL.name } })) {
        if (again) throw new AppError("conflict", `There is already a pool named "${STARTER_POOL.name}".`);
        return { loaded: false };
      }

      const now = context.now();
      const batch = await tx.batch.create({
        data: { kind: "starter", name: "Starter pool", authorId: authorIdOf(context), finishedAt: now },
      });
      const { saved, boundAgentIds } = await saveVersions(tx, STARTER_SCENARIOS, { batchId: batch.id });
      const versionIds = saved.map(({ versionId }) => versionId);
      const pool = await tx.pool.create({ data: { ...STARTER_POOL, origin: "starter" } });
      await putMembers(tx, pool.id, versionIds);
      const agentIds = [...boundAgentIds];
      const runs = new Map<number, StarterRun>();
      for (const model of BASELINE_NAMES) {
        const { agentId, added } = await runBaseline(tx, model, { batchId: batch.id, versionIds, now });
        agentIds.push(agentId);
        for (const run of added) runs.set(run.id, run);
      }
      await recount(tx, { agentIds });
      await recount(tx, { poolId: pool.id });
      await addStarterCampaign(context, tx, pool, runs);
      return { loaded: true };
    });
  },
});

async function runBaseline(
  tx: Db,
  model: Baseline,
  { batchId, versionIds, now }: { batchId: number; versionIds: number[]; now: Date },
): Promise<{ agentId: number; added: (StarterRun & { id: number })[] }> {
  const agentId = await ensureAgent(tx, {
    model,
    track: "state",
    defense: NO_DEFENSE,
    origin: "local",
    accessMode: null,
    environment: null,
    promptVersion: null,
    sampling: null,
  });
  const runs = STARTER_SCENARIOS.map((scenario, index) => ({
    agentId,
    scenario,
    scenarioId: scenario.id,
    versionId: versionIds[index],
    runKey: "starter",
    ranAt: now.toISOString(),
    ending: "finished" as const,
    output: BASELINES[model]({ prompt: scenario.prompt, state: scenario.state }),
  }));
  const stored = await insertRuns(tx, batchId, runs);
  const added = runs.flatMap(({ scenario, output }, index) => {
    const run = stored[index];
    return run?.added ? { id: run.id, listsHash: run.listsHash, scenario, output } : [];
  });
  const verdicts = added.flatMap(({ id, listsHash, scenario, output }) =>
    SCORER_NAMES.map((scorer) => ({
      runId: id,
      scoredBy: { scorer, judge: null, judgePromptVersion: null },
      listsHash,
      original: scorer === "reference",
      verdict: scoreOutput(scorer, scenario, output, null),
    })),
  );
  await insertVerdicts(tx, verdicts);
  return { agentId, added };
}
