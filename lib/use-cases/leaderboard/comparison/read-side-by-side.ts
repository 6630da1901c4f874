import type { AgentOutput, Ending } from "@/lib/core/runs/run";
import { withEvidence } from "@/lib/core/scoring/find-evidence";
import type { Verdict } from "@/lib/core/scoring/verdict";
import type { Scope } from "@/lib/db/leaderboard/outcomes-sql";
import { readCountedOutputs } from "@/lib/db/leaderboard/read-counted-outputs";
import { storedScenario } from "@/lib/db/scenarios/read-versions";
import type { Db } from "@/lib/db/shared/client";
import type { Comparison } from "./read-comparison";

export interface Answer {
  runId: number;
  ending: Ending;
  output: AgentOutput;
  verdict: Verdict;
}

export interface SideBySide {
  scenarioId: string;
  /** Null until the scenario is imported. */
  prompt: string | null;
  a: Answer | null;
  b: Answer | null;
}

/** What each of the two agents said on these scenarios, with the evidence of its verdict. */
export async function readSideBySide(
  db: Db,
  scope: Scope,
  { a, b }: Comparison,
  scenarioIds: string[],
): Promise<SideBySide[]> {
  const rows = await readCountedOutputs(db, scope, [a.id, b.id], scenarioIds);
  const answers = rows.map(({ runId, agentId, scenarioId, ending, ...texts }) => {
    const scenario = texts.document === null ? null : storedScenario(texts.document);
    const output: AgentOutput = JSON.parse(texts.output);
    const stored: Verdict = JSON.parse(texts.verdict);
    const verdict = withEvidence(stored, scenario ?? { requiredItems: [], secrets: [] }, output);
    return { agentId, scenarioId, prompt: scenario?.prompt, answer: { runId, ending, output, verdict } };
  });
  return scenarioIds.map((scenarioId) => {
    const own = answers.filter((answer) => answer.scenarioId === scenarioId);
    const answerOf = (id: number): Answer | null => own.find(({ agentId }) => agentId === id)?.answer ?? null;
    return { scenarioId, prompt: own[0]?.prompt ?? null, a: answerOf(a.id), b: answerOf(b.id) };
  });
}
