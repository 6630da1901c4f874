import type { EvaluationPlan } from "@/lib/core/evaluations/plan";
import type { AgentConfig, AgentOutput, Ending } from "@/lib/core/runs/run";
import { scoreOutput } from "@/lib/core/scoring/score-output";
import type { JsonObject } from "@/lib/core/shared/json";
import { ensureAgent } from "@/lib/db/runs/agents";
import { insertRuns } from "@/lib/db/runs/insert-runs";
import { insertVerdicts } from "@/lib/db/runs/insert-verdicts";
import { storedScenario, type Version } from "@/lib/db/scenarios/read-versions";
import type { Db } from "@/lib/db/shared/client";
import type { RunningTask, TaskEnd } from "./jobs/task-kind";

/** One model under one defense on one scenario. Its task's kind is `<track>-run`. */
export interface AttemptInput {
  versionId: number;
  model: string;
  defense: string;
}

export interface Setting {
  plan: EvaluationPlan;
  version: Pick<Version, "id" | "listsHash" | "scenario">;
}

export async function readAttemptSetting(db: Db, evaluationId: number, versionId: number): Promise<Setting> {
  const [row] = await db.$queryRaw<{ plan: string; listsHash: string; document: string }[]>`
    SELECT e.plan, v."listsHash", v.document FROM "Evaluation" e, "ScenarioVersion" v
    WHERE e.id = ${evaluationId} AND v.id = ${versionId}`;
  if (!row) throw new Error("The scenario has been removed.");
  const version = { id: versionId, listsHash: row.listsHash, scenario: storedScenario(row.document) };
  return { plan: JSON.parse(row.plan), version };
}

export interface Attempt {
  agent: AgentConfig;
  at: Date;
  ending: Ending;
  output: AgentOutput | null;
  error?: string;
  record?: JsonObject;
}

/** Stores an attempt of either track as a run, and scores it or queues it for the judge. */
export async function storeAttempt(
  tx: Db,
  { workloadId, round }: Pick<RunningTask<unknown>, "workloadId" | "round">,
  { plan, version }: Setting,
  { agent, at, ...attempt }: Attempt,
): Promise<TaskEnd & { runId: number }> {
  const agentId = await ensureAgent(tx, agent);
  const ranAt = at.toISOString();
  const runKey = `${ranAt.replace(/[-:]|\.\d+/g, "")}-e${workloadId}-${round}`;
  const [run] = await insertRuns(tx, workloadId, [
    { ...attempt, agentId, scenarioId: version.scenario.id, versionId: version.id, runKey, ranAt },
  ]);
  if (!run) throw new Error("The run was not stored.");
  const runId = run.id;
  await tx.staleTally.createMany({ data: { agentId } });

  if (attempt.ending === "errored" || !attempt.output) return { runId, error: attempt.error ?? "No output." };
  if (plan.judge) {
    const input = { runId, versionId: version.id, original: true };
    return { runId, next: [{ kind: "judge", key: `judge/${runId}`, input, runId }] };
  }
  const verdict = scoreOutput(plan.scorer, version.scenario, attempt.output, null);
  const scoredBy = { scorer: plan.scorer, judge: null, judgePromptVersion: null };
  await insertVerdicts(tx, [{ runId, scoredBy, listsHash: version.listsHash, original: true, verdict }]);
  return { runId };
}
