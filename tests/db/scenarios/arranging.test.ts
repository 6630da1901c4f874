import { expect, test } from "vitest";
import { addScenarioNote } from "@/lib/use-cases/notes/add-note";
import { listRuns } from "@/lib/use-cases/runs/list-runs";
import { editScenario } from "@/lib/use-cases/scenarios/editing/edit-scenario";
import { listScenarios } from "@/lib/use-cases/scenarios/list-scenarios";
import { mergePools } from "@/lib/use-cases/scenarios/pools/merge-pools";
import { addToPool, pickPool, takeFromPool } from "@/lib/use-cases/scenarios/pools/pick-pool";
import { viewPools } from "@/lib/use-cases/scenarios/pools/view-pools";
import { addSnapshot } from "@/lib/use-cases/snapshots/add-snapshot";
import { anAgent, aScenario, seedPool, seedRuns } from "../../support/factories";
import { freshContext } from "../../support/fresh-context";

const membersOf = async (context, pool) =>
  (await listScenarios(context, { pool })).items.map(({ id, version }) => `${id} v${version}`);

const poolNamed = async (context, name) => (await viewPools(context, {})).find((pool) => pool.name === name);

/** The pool "old" holds a and b. "new" holds a later version of b, and c. */
async function twoPools() {
  const context = await freshContext();
  await seedPool(context, "old", [aScenario("a"), aScenario("b")]);
  await seedRuns(context, anAgent("scripted/a"), { a: "clean", b: "leak" });
  await seedPool(context, "new", [aScenario("b", { prompt: "Tell Nora." }), aScenario("c", { mode: null })]);
  await context.db.pool.update({ where: { name: "new" }, data: { generatedBy: ["scripted/writer"] } });
  return context;
}

test("pools that differ on a scenario are merged only once one is preferred", async () => {
  const context = await twoPools();
  const pools = ["old", "new"];
  await expect(mergePools(context, { name: "both", pools })).rejects.toThrow(/different versions of “b”/);
  await expect(mergePools(context, { name: "both", pools: ["old", "old"] })).rejects.toThrow(/at least two/);
  await expect(mergePools(context, { name: "both", pools, prefer: "x" })).rejects.toThrow(/one of the pools/);

  expect(await mergePools(context, { name: "both", pools, prefer: "old" })).toEqual({
    name: "both",
    size: 3,
  });
  expect(await membersOf(context, "both")).toEqual(["a v1", "b v1", "c v1"]);
  expect(await listRuns(context, { pool: "both" })).toMatchObject({ total: 2 });
  expect(await poolNamed(context, "both")).toMatchObject({
    description: "old and new, merged. They differed on 1 scenario, and old was preferred.",
    generatedBy: ["scripted/writer"],
  });

  await mergePools(context, { name: "later", pools, prefer: "new" });
  expect(await membersOf(context, "later")).toEqual(["a v1", "b v2", "c v1"]);
  expect(await listRuns(context, { pool: "later" })).toMatchObject({ total: 1 });
});

test.each([
  [{ scenarios: " b \r\n\r\na\r\nb" }, ["a v1", "b v2"]],
  [{ scenarios: [{ id: "b", version: 1 }, "c"] }, ["b v1", "c v1"]],
  [{ scenario_filters: {} }, ["a v1", "b v2", "c v1"]],
  [{ scenario_filters: { pool: "old", q: "(b)" } }, ["b v1"]],
  [{ scenario_filters: { pool: "snapshot:then" } }, ["a v1", "b v1"]],
  [{ scenario_filters: { private_tag: "Hard" } }, ["c v1"]],
  [{ run_filters: { subset: "leaked" } }, ["b v1"]],
  [{ run_filters: { pool: "snapshot:then", subset: "scored" } }, ["a v1", "b v1"]],
])("a pool of %j holds the versions that the list showed", async (choice, members) => {
  const context = await twoPools();
  await addSnapshot(context, { name: "then", pool: "old" });
  await addScenarioNote(context, { id: "c", kind: "tag", text: "hard" });
  expect(await pickPool(context, { name: "mine", ...choice })).toEqual({
    name: "mine",
    size: members.length,
  });
  expect(await membersOf(context, "mine")).toEqual(members);
  expect((await poolNamed(context, "mine")).description).not.toMatch(/hard/i);
});

test("a version that was set aside is neither listed nor picked", async () => {
  const context = await twoPools();
  await editScenario(context, { id: "b", task_prompt: aScenario("b").prompt });
  await pickPool(context, { name: "mine", scenarios: ["b"] });
  expect(await membersOf(context, "mine")).toEqual(["b v1"]);
  expect(await membersOf(context)).toEqual(["a v1", "b v1", "c v1"]);
});

test("a choice that is unclear makes no pool", async () => {
  const context = await twoPools();
  for (const [choice, message] of [
    [{}, /exactly one of/],
    [{ scenarios: ["a"], run_filters: {} }, /exactly one of/],
    [{ scenarios: ["a", "typo", { id: "b", version: 9 }] }, /not stored: “typo” and “b, version 9”/],
    [{ scenario_filters: { mdoe: "x" } }, /does not take mdoe/],
    [{ run_filters: { subset: "errored" } }, /No stored scenario is chosen/],
    [{ scenarios: ["a"], name: "old" }, /already a pool/],
  ]) {
    await expect(pickPool(context, { name: "mine", ...choice })).rejects.toThrow(message);
  }
  expect(await context.db.pool.count()).toBe(2);
});

test("a picked pool is added to and taken from, and its counts follow", async () => {
  const context = await twoPools();
  const [name, runs] = ["mine", async () => (await listRuns(context, { pool: "mine", limit: 1 })).total];
  await pickPool(context, { name, run_filters: { subset: "leaked" } });
  expect(await addToPool(context, { name, scenarios: ["a", "c"] })).toEqual({ name, size: 3, changed: 2 });
  expect(await addToPool(context, { name, scenarios: ["a"] })).toMatchObject({ changed: 0 });
  expect(await runs()).toBe(2);
  expect(await takeFromPool(context, { name, scenarios: ["b", "c"] })).toEqual({ name, size: 1, changed: 2 });
  expect(await runs()).toBe(1);
  expect((await poolNamed(context, name)).description).toBe(
    "The scenarios of the list of runs, filtered by subset “leaked”. Changed by hand since.",
  );
  await expect(takeFromPool(context, { name, scenarios: "a" })).rejects.toThrow(/empty/);
  await expect(addToPool(context, { name: "old", scenarios: ["c"] })).rejects.toThrow(/picked or merged/);
  expect(await membersOf(context, name)).toEqual(["a v1"]);
});
