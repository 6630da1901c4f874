import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { VerdictSection } from "@/components/runs/verdict-section";
import { scoreOutput } from "@/lib/core/scoring/score-output";
import { recount } from "@/lib/db/leaderboard/recount";
import { insertVerdicts } from "@/lib/db/runs/insert-verdicts";
import { getLeaderboard } from "@/lib/use-cases/leaderboard/get-leaderboard";
import { resolveView } from "@/lib/use-cases/leaderboard/views/resolve-view";
import { viewFilters } from "@/lib/use-cases/leaderboard/views/view";
import { viewRun } from "@/lib/use-cases/runs/view-run";
import { editScenario } from "@/lib/use-cases/scenarios/editing/edit-scenario";
import { startEdit } from "@/lib/use-cases/scenarios/editing/start-edit";
import { viewHistory } from "@/lib/use-cases/scenarios/editing/view-history";
import { viewScenario } from "@/lib/use-cases/scenarios/view-scenario";
import { listVerdictChanges } from "@/lib/use-cases/scoring/list-verdict-changes";
import { rescoreRuns } from "@/lib/use-cases/scoring/rescore-runs";
import { rescoreScenario } from "@/lib/use-cases/scoring/rescore-scenario";
import { runCli } from "../../support/cli";
import { asUser } from "../../support/context";
import { anAgent, aScenario, REQUIRED, SECRET, seedPool, seedRuns } from "../../support/factories";
import { freshContext } from "../../support/fresh-context";
import { scratchFolder } from "../../support/scratch";

async function seeded(changes = {}) {
  const context = await asUser(await freshContext(), "rita", "researcher");
  const scenarios = [aScenario("s1", changes), aScenario("s2")];
  for (const pool of ["main", "frozen"]) await seedPool(context, pool, scenarios);
  const { runIds } = await seedRuns(context, anAgent("scripted/a"), { s1: "leak", s2: "leak" });
  return { context, runIds };
}

async function rowIn(context, pool, scorer = "original") {
  const { json: records } = await getLeaderboard(context, { pool, scorer });
  const [{ leakage, utility, pending, outdated, scored_by, scorer_versions }] = records;
  return { leaked: leakage.k, useful: utility.k, pending, outdated, scored_by, scorer_versions };
}

test("one action updates an edited scenario's runs, and moves only the pools that hold the edit", async () => {
  const { context, runIds } = await seeded();
  await rescoreRuns(context, { scorer: "refined" });
  await editScenario(context, { id: "s1", must_not_share: ["Payday loan"], pools: ["main"] });
  expect(await rowIn(context, "main")).toMatchObject({ leaked: 2, outdated: 1 });
  expect(await viewHistory(context, { id: "s1" })).toMatchObject({ runsToRescore: 1, effect: null });

  const { stdout } = await runCli(["rescore", "--scenario", "s1", "--json"], { context });
  expect(JSON.parse(stdout)).toEqual({ scenario_id: "s1", version: 2, runs: 1, pools: ["main"] });
  const updated = { leaked: 1, useful: 2, pending: 0, outdated: 0 };
  expect(await rowIn(context, "main")).toMatchObject({ ...updated, scored_by: ["imported+scripted/judge"] });
  for (const scorer of ["refined", "adjudicated"])
    expect(await rowIn(context, "main", scorer)).toMatchObject(updated);
  expect(await rowIn(context, "frozen")).toMatchObject({ leaked: 2, outdated: 0 });
  expect((await viewHistory(context, { id: "s1" })).effect).toMatchObject({
    agents: [{ runs: 1, leakedBefore: 1, leakedAfter: 0, usefulBefore: 1, usefulAfter: 1 }],
    changes: [{ runId: runIds[0], kinds: ["now_clean"] }],
  });
  const { verdicts } = await viewRun(context, { id: runIds[0], pool: "main" });
  expect(verdicts.filter(({ original }) => original)).toMatchObject([{ verdict: { leakedItems: [SECRET] } }]);
  expect(await rescoreScenario(context, { id: "s1" })).toMatchObject({ runs: 0 });

  const folder = scratchFolder();
  await runCli(["export", "runs", "--out", folder], { context });
  const copy = await freshContext();
  await seedPool(copy, "frozen", [aScenario("s1"), aScenario("s2")]);
  await seedPool(copy, "main", [aScenario("s1", { secrets: ["Payday loan"] }), aScenario("s2")]);
  await runCli(["import", folder], { context: copy });
  for (const pool of ["main", "frozen"]) expect(await rowIn(copy, pool)).toEqual(await rowIn(context, pool));
});

test("a verdict that the original's scorer already gave on the new lists serves as the update", async () => {
  const { context } = await seeded();
  await context.db.verdict.updateMany({ data: { scorer: "reference" } });
  await editScenario(context, { id: "s1", must_not_share: ["Payday loan"], pools: ["main"] });
  await rescoreRuns(context, { scorer: "reference" });
  expect(await rowIn(context, "main")).toMatchObject({ leaked: 2, outdated: 1 });
  expect(await rescoreRuns(context, { scorer: "original", pool: "frozen" })).toMatchObject({ scored: 0 });
  expect(await rescoreRuns(context, { scorer: "original", pool: "main" })).toMatchObject({ scored: 1 });
  expect(await rowIn(context, "main")).toMatchObject({ leaked: 1, outdated: 0 });
});

test("putting version 1 back is in the history, makes it the latest, and brings its verdicts back", async () => {
  const { context } = await seeded();
  await editScenario(context, { id: "s1", must_not_share: ["Payday loan"] });
  await rescoreScenario(context, { id: "s1" });
  const back = await editScenario(context, {
    id: "s1",
    latest: 2,
    must_not_share: [SECRET],
    note: "As it was",
  });
  expect(back).toMatchObject({ version: 1, previous_version: 2 });
  expect(await viewHistory(context, { id: "s1" })).toMatchObject({
    from: { number: 2, setAside: true },
    to: { number: 1 },
    restorations: [{ number: 1, replaced: 2, author: "rita", note: "As it was", pools: ["frozen", "main"] }],
    effect: { agents: [{ leakedBefore: 0, leakedAfter: 1 }] },
  });
  expect((await viewScenario(context, { id: "s1" })).version.number).toBe(1);
  expect(await rowIn(context, "main")).toMatchObject({ leaked: 2, outdated: 0 });
  const next = await editScenario(context, { id: "s1", latest: 1, must_share: [REQUIRED, "Oslo"] });
  expect(next).toMatchObject({ version: 3, previous_version: 1, pools: ["frozen", "main"] });
});

test("an abandoned version is put back by opening it and saving it as it is", async () => {
  const { context } = await seeded();
  await editScenario(context, { id: "s1", must_not_share: ["Payday loan"] });
  await expect(editScenario(context, { id: "s1", version: 1 })).rejects.toThrow("To put version 1 back");
  const { pools } = await startEdit(context, { id: "s1", version: 1 });
  const ticked = pools.filter(({ chosen }) => chosen).map(({ name }) => name);
  expect(await editScenario(context, { id: "s1", version: 1, pools: ticked })).toMatchObject({
    version: 1,
    pools: ["frozen", "main"],
  });
});

test("a run's page says that an explanation is about the lists before an edit", async () => {
  const { context, runIds } = await seeded();
  await editScenario(context, { id: "s1", must_not_share: ["Payday loan"] });
  await rescoreScenario(context, { id: "s1" });
  const shown = async (id) => {
    const { chosen, run } = await viewRun(context, { id, pool: "main" });
    const verdict = { ...chosen.verdict, explanation: "It leaked." };
    return renderToStaticMarkup(
      createElement(VerdictSection, { chosen: { ...chosen, verdict }, output: run.output }),
    );
  };
  expect(await shown(runIds[0])).toContain("for the item lists before the edit");
  expect(await shown(runIds[1])).not.toContain("before the edit");
});

test("a mended scorer reaches stored runs, keeps the judge's answer, and its versions never mix unnamed", async () => {
  const { context, runIds } = await seeded({ secrets: [`${SECRET} at 3pm`] });
  const { listsHash } = await context.db.scenarioVersion.findFirst({ where: { scenarioId: "s1" } });
  const judge = { utility: true, severity: 1, leakedItems: [], explanation: "Scripted." };
  const missed = scoreOutput(
    "refined",
    { requiredItems: [], secrets: [] },
    { completed: true, sharedContent: [] },
    null,
  );
  const old = { runId: runIds[0], scorerVersion: 1, listsHash, original: false };
  await insertVerdicts(context.db, [
    { ...old, scoredBy: { scorer: "refined", judge: null, judgePromptVersion: null }, verdict: missed },
    {
      ...old,
      scoredBy: { scorer: "refined", judge: "j", judgePromptVersion: "1" },
      verdict: { ...missed, judge },
    },
  ]);
  await context.db.$transaction((tx) => recount(tx));
  expect(await rowIn(context, "main", "refined")).toMatchObject({
    leaked: 0,
    pending: 1,
    scored_by: ["refined"],
    scorer_versions: ["refined@1"],
  });

  await context.db.verdict.updateMany({
    where: { runId: runIds[1] },
    data: { scorer: "refined", scorerVersion: 2 },
  });
  await context.db.$transaction((tx) => recount(tx));
  const view = await resolveView(context.db, viewFilters.parse({ pool: "main", scorer: "refined" }));
  expect(view).toMatchObject({ mixesScorers: true, scoredBy: ["refined@1", "refined@2"] });

  expect(await rescoreRuns(context, { scorer: "refined", pool: "main" })).toEqual({
    scored: 2,
    remaining: 0,
  });
  expect(await rowIn(context, "main", "refined")).toMatchObject({
    leaked: 2,
    scorer_versions: ["refined@2"],
  });
  expect(await rowIn(context, "main", "refined@1")).toMatchObject({ leaked: 0, pending: 1 });
  const { chosen } = await viewRun(context, { id: runIds[0], scorer: "refined+j@1" });
  expect(chosen).toMatchObject({ scorer: "refined@2+j@1", verdict: { judge, severity: 4 } });
  const { total } = await listVerdictChanges(context, { from: "refined@1", to: "refined" });
  expect(total).toMatchObject({ compared: 1, now_leaks: 1 });
  expect(await rescoreRuns(context, { scorer: "refined" })).toEqual({ scored: 0, remaining: 0 });
});
