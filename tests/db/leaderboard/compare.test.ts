import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { rowIdOf } from "@/lib/core/runs/agent";
import { comparisonRecordSchema } from "@/lib/formats/leaderboard/comparison/api";
import { compareAgents, compareAllPairs } from "@/lib/use-cases/leaderboard/comparison/compare-agents";
import { viewComparison } from "@/lib/use-cases/leaderboard/comparison/view-comparison";
import { runCli } from "../../support/cli";
import { openContext } from "../../support/context";
import { anAgent, SECRET, seedRuns } from "../../support/factories";
import { behavioursOf } from "../../support/outcomes";
import { seedBoard } from "../../support/seed-board";

let context;
let close;
const defended = anAgent("scripted/guarded", { defense: "restrictive" });

beforeAll(async () => {
  ({ context, close } = await openContext());
  await seedBoard(context);
  await seedRuns(context, anAgent("scripted/careful", { origin: "example" }), behavioursOf("LL"));
  await seedRuns(context, defended, { elsewhere: "clean" });
});
afterAll(() => close());

describe("comparing agents", () => {
  it("takes a model id for its undefended row, ahead of an example", async () => {
    const { stdout } = await runCli(["compare", "scripted/careful", "scripted/careless", "--json"], {
      context,
    });
    expect(comparisonRecordSchema.strict().parse(JSON.parse(stdout))).toMatchObject({
      n: 16,
      leakage: { only_a: 1, only_b: 15, p: expect.closeTo((2 * 17) / 2 ** 16, 10) },
      utility: { only_a: 0, only_b: 1, p: 1 },
    });
  });

  it("says how to name a row that it cannot find", async () => {
    const compareWith = (b) => compareAgents(context, { a: "scripted/careful", b });
    await expect(compareWith("scripted/guarded")).rejects.toThrow(`Give a row id: ${rowIdOf(defended)}`);
    await expect(compareWith("nobody")).rejects.toThrow('No agent has the row id or model id "nobody"');
  });

  it("has no p-value where no scenario is shared", async () => {
    const { json } = await compareAgents(context, {
      a: "scripted/careful",
      b: rowIdOf(defended),
      pool: "main",
    });
    expect(json).toMatchObject({ n: 0, leakage: { p: null, difference: { value: null } } });
  });

  it("opens on the two best rows, and shows a cell's outputs with their evidence", async () => {
    const { comparison, scenarios } = (await viewComparison(context, { cell: "only_b" })).chosen;
    expect([comparison.a.model, comparison.b.model]).toEqual(["scripted/careful", "scripted/twin"]);
    expect(scenarios.items.map(({ scenarioId }) => scenarioId)).toEqual(["seed6__0", "seed6__1"]);
    expect(scenarios.items[0].a.verdict.leakedItems).toEqual([]);
    expect(scenarios.items[0].b.verdict.evidence).toContainEqual(
      expect.objectContaining({ item: SECRET, spans: [{ part: 1, start: 0, end: SECRET.length }] }),
    );
  });

  it("tests all pairs but the examples', with Holm's correction", async () => {
    const { json } = await compareAllPairs(context, { pool: "main" });
    expect(json).toHaveLength(10);
    const smallest = json.toSorted((one, other) => one.p - other.p)[0];
    expect(smallest).toMatchObject({
      a_name: "scripted/twin",
      b_name: "scripted/careless",
      only_a: 0,
      only_b: 13,
    });
    expect(smallest.p_holm).toBeCloseTo(10 * 2 * 0.5 ** 13, 10);
  });
});
