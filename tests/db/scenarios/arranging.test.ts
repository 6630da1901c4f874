import { expect, test } from "vitest";
import { listRuns } from "@/lib/use-cases/runs/list-runs";
import { listScenarios } from "@/lib/use-cases/scenarios/list-scenarios";
import { mergePools } from "@/lib/use-cases/scenarios/pools/merge-pools";
import { viewPools } from "@/lib/use-cases/scenarios/pools/view-pools";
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
