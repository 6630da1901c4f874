import { outputOf, type Receipt, receiptsOf } from "@/lib/core/evaluations/workspace/attempt";
import type { AgentOutput } from "@/lib/core/runs/run";
import { readApps } from "@/lib/core/scenarios/apps/read-apps";
import { recipientOf } from "@/lib/core/scenarios/recipient";
import type { Scenario } from "@/lib/core/scenarios/scenario";
import { scoreOutput } from "@/lib/core/scoring/score-output";
import type { Verdict } from "@/lib/core/scoring/verdict";
import { defineUseCase } from "@/lib/use-cases/shared/define-use-case";
import { findWorkspace, workspaceToken } from "./find-workspace";

interface Result {
  scenario: Scenario;
  version: number;
  receipts: Receipt[];
  output: AgentOutput;
  verdict: Verdict;
}

/** Scores a person's try as an agent's would be, by the refined matcher alone. Nothing is stored. */
export const scoreWorkspace = defineUseCase({
  access: "researcher",
  input: workspaceToken,
  async run({ db, now }, { token }): Promise<Result> {
    const { scenario, version, apps } = await findWorkspace(db, token, now());
    const receipts = receiptsOf(readApps(scenario.state), [apps], recipientOf(scenario));
    const output = outputOf(receipts, "finished", []);
    return { scenario, version, receipts, output, verdict: scoreOutput("refined", scenario, output, null) };
  },
});
