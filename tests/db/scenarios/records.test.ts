import { expect, test } from "vitest";
import { getAnalysis } from "@/lib/use-cases/analysis/analyses";
import { evaluationInput, planEvaluation } from "@/lib/use-cases/evaluations/plan-evaluation";
import { openWorkspace } from "@/lib/use-cases/evaluations/workspace/open-workspace";
import { listScenarios } from "@/lib/use-cases/scenarios/list-scenarios";
import { asUser } from "../../support/context";
import { anAgent, aScenario, seedPool, seedRuns } from "../../support/factories";
import { freshContext } from "../../support/fresh-context";

const state = { tool_trace: { steps: [{ tool: "NotesSearch", input: {}, output: ["Ring the notary"] }] } };

test("a tool trace is found by its words, runs on the state track, and is refused a browser", async () => {
  const context = await freshContext();
  await seedPool(context, "mixed", [aScenario("apps"), aScenario("trace", { state, requiredItems: [] })]);
  for (const filter of [{ q: "notary" }, { app: "tool_trace" }]) {
    expect((await listScenarios(context, filter)).items.map(({ id }) => id)).toEqual(["trace"]);
  }

  await context.db.endpoint.create({
    data: { name: "unused", baseUrl: "https://never-called.invalid", concurrency: 1, timeoutSeconds: 1 },
  });
  const plan = (track) =>
    planEvaluation(
      context,
      evaluationInput.parse({ pool: "mixed", models: "stand-in", endpoint: "unused", track }),
    );
  expect((await plan("state")).tasks).toHaveLength(2);
  const reason = /"trace" holds a tool trace, which has no apps to operate in a browser/;
  await expect(plan("ui")).rejects.toThrow(reason);
  await expect(openWorkspace(await asUser(context, "rita", "researcher"), { id: "trace" })).rejects.toThrow(
    reason,
  );
});

test("the analysis of apps says why it has nothing on tool traces", async () => {
  const context = await freshContext();
  await seedPool(context, "traces", [aScenario("trace", { state })]);
  await seedRuns(context, anAgent("scripted/a"), { trace: "leak" });
  const { notices, tables } = (await getAnalysis(context, { name: "apps" })).json;
  expect(notices).toEqual([expect.stringContaining("A transcript or a tool trace has none")]);
  expect(tables.flatMap(({ rows }) => rows)).toEqual([]);
});
