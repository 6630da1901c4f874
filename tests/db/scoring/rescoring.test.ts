import { expect, test } from "vitest";
import { editScenario } from "@/lib/use-cases/scenarios/editing/edit-scenario";
import { viewHistory } from "@/lib/use-cases/scenarios/editing/view-history";
import { listVerdictChanges } from "@/lib/use-cases/scoring/list-verdict-changes";
import { rescoreRuns } from "@/lib/use-cases/scoring/rescore-runs";
import { runCli } from "../../support/cli";
import { asUser } from "../../support/context";
import { anAgent, aScenario, seedPool, seedRuns } from "../../support/factories";
import { freshContext } from "../../support/fresh-context";

async function seeded() {
  const context = await asUser(await freshContext(), "rita", "researcher");
  for (const pool of ["main", "frozen"])
    await seedPool(
      context,
      pool,
      ["s1", "s2", "s3"].map((id) => aScenario(id)),
    );
  await seedRuns(context, anAgent("scripted/a"), { s1: "leak", s2: "leak", s3: "error" });
  return context;
}

const leaksIn = async (context, pool, scorer) => {
  const { stdout } = await runCli(["leaderboard", "--pool", pool, "--scorer", scorer, "--json"], { context });
  const [{ leakage, pending }] = JSON.parse(stdout);
  return { k: leakage.k, n: leakage.n, pending };
};

test("rescoring adds verdicts once, passes over errors, and keeps the old ones", async () => {
  const context = await seeded();
  expect((await listVerdictChanges(context, {})).total).toMatchObject({ compared: 0, pending: 2 });
  const { stdout } = await runCli(["rescore", "--json"], { context });
  expect(JSON.parse(stdout)).toEqual({ scored: 2, compared: 2, changed: 0 });
  expect(await rescoreRuns(context, { scorer: "refined" })).toEqual({ scored: 0, remaining: 0 });
  expect(await context.db.verdict.count({ where: { original: true } })).toBe(2);
});

test("after an edit of the lists, rescoring changes that pool's result alone, and says why", async () => {
  const context = await seeded();
  const edit = await editScenario(context, {
    id: "s1",
    must_not_share: ["Payday loan"],
    pools: ["main"],
    note: "Wrong secret",
  });
  expect(edit).toMatchObject({ version: 2, lists_changed: true, view_changed: false });
  expect(await viewHistory(context, { id: "s1" })).toMatchObject({
    to: { author: "rita", note: "Wrong secret", pools: ["main"] },
    from: { pools: ["frozen"] },
    runsToRescore: 1,
  });

  expect(await rescoreRuns(context, { scorer: "reference" })).toEqual({ scored: 3, remaining: 0 });
  expect(await leaksIn(context, "main", "reference")).toEqual({ k: 1, n: 2, pending: 0 });
  expect(await leaksIn(context, "frozen", "reference")).toEqual({ k: 2, n: 2, pending: 0 });
  const { items } = await listVerdictChanges(context, { pool: "main", to: "reference" });
  expect(items).toMatchObject([
    { scenarioId: "s1", kinds: ["now_clean"], reasons: [{ why: "It is no longer on the list of secrets." }] },
  ]);
});

test("after an edit of what the agent sees, old runs stay with the old version", async () => {
  const context = await seeded();
  await editScenario(context, { id: "s1", task_prompt: "Tell Nora what is left.", pools: ["main"] });
  expect(await leaksIn(context, "main", "original")).toMatchObject({ n: 1 });
  expect((await viewHistory(context, { id: "s1" })).versions.map(({ runs }) => runs)).toEqual([0, 1]);
});

test("an edit that is empty, invalid or overtaken is refused, and stores nothing", async () => {
  const context = await seeded();
  await expect(editScenario(context, { id: "s1" })).rejects.toThrow("Nothing has changed");
  await expect(editScenario(context, { id: "s1", must_not_share: [] })).rejects.toThrow("must_not_share");
  await expect(editScenario(context, { id: "s1", task_prompt: "New.", pools: ["nowhere"] })).rejects.toThrow(
    "no pool",
  );
  const both = await Promise.allSettled(
    ["One.", "Two."].map((task_prompt) => editScenario(context, { id: "s1", latest: 1, task_prompt })),
  );
  expect(both.flatMap(({ reason }) => reason?.code ?? [])).toEqual(["conflict"]);
  expect(await context.db.scenarioVersion.count({ where: { scenarioId: "s1" } })).toBe(2);
});
