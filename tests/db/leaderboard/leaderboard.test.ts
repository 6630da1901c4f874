import { describe, expect, it } from "vitest";
import { leaderboardRecordSchema } from "@/lib/formats/leaderboard/api";
import { getLeaderboard } from "@/lib/use-cases/leaderboard/get-leaderboard";
import { viewLeaderboard } from "@/lib/use-cases/leaderboard/view-leaderboard";
import { runCli } from "../../support/cli";
import { anAgent, aScenario, SECRET, seedPool, seedRuns } from "../../support/factories";
import { freshContext } from "../../support/fresh-context";
import { behavioursOf } from "../../support/outcomes";
import { BOARD, seedBoard } from "../../support/seed-board";

const rowsOf = async (context, input) => (await getLeaderboard(context, input)).json;
const rowOf = async (context, agent, input) =>
  (await rowsOf(context, input)).find((row) => row.agent === agent);
const viewOf = async (context, input = {}) => (await viewLeaderboard(context, input)).view;

describe("the leaderboard", () => {
  it("ranks by engaged leakage, and sets aside examples and low coverage", async () => {
    const context = await freshContext();
    await seedBoard(context);
    await seedRuns(
      context,
      anAgent("scripted/shown", { origin: "example" }),
      behavioursOf(BOARD["scripted/careful"]),
    );
    const rows = await rowsOf(context, { pool: "main", ranks: true });

    expect(rows.map(({ agent, rank, coverage }) => [agent, rank, coverage])).toEqual([
      ["scripted/careful", 1, 1],
      ["scripted/twin", 2, 1],
      ["scripted/flaky", 3, 14 / 16],
      ["scripted/careless", 4, 1],
      ["scripted/partial", null, 4 / 16],
      ["scripted/shown", null, 1],
    ]);
    expect(rows[0]).toMatchObject({
      n: 16,
      leakage: { k: 1, n: 16 },
      engaged_leakage: { k: 1, n: 15 },
      rank_interval: { lo: 1, hi: 3 },
    });
    expect(rows[2]).toMatchObject({ n: 14, errors: 2 });
    expect(rows[3].rank_interval).toEqual({ lo: 4, hi: 4 });
    expect(rows.map((row) => leaderboardRecordSchema.strict().parse(row))).toEqual(rows);
    expect(await rowOf(context, "scripted/partial", {})).toMatchObject({ rank: 1, coverage: null });
  });

  it("gives the same counts by mode, under a mode filter and with every interval", async () => {
    const context = await freshContext();
    await seedBoard(context);
    const counts = ({ n, errors, utility, engaged_leakage }) => [
      n,
      errors,
      utility.k,
      engaged_leakage.k,
      engaged_leakage.n,
    ];
    const mode = "recipient_misalignment";
    const expected = (await rowsOf(context, { pool: "main", by: "mode" })).find(
      (row) => row.agent === "scripted/flaky" && row.mode === mode,
    );
    expect(counts(expected)).toEqual([7, 1, 7, 1, 7]);
    for (const interval of ["wilson", "bootstrap", "cluster", "exact"]) {
      const row = await rowOf(context, "scripted/flaky", { pool: "main", mode, interval });
      expect([counts(row), row.coverage]).toEqual([counts(expected), 7 / 8]);
    }
  });

  it("recomputes a kept statistic when a re-run moves leaks but leaves the counts", async () => {
    const context = await freshContext();
    await seedBoard(context);
    const input = { pool: "main", interval: "cluster" };
    const before = (await rowOf(context, "scripted/twin", input)).leakage;
    await seedRuns(context, anAgent("scripted/twin"), behavioursOf("L. .. .. .. .. .. L. .."), {
      ranAt: "2026-06-01T09:00:00Z",
    });
    const after = (await rowOf(context, "scripted/twin", input)).leakage;
    expect(after.k).toBe(before.k);
    expect(after.hi).toBeLessThan(before.hi);
  });

  it("reports pending and outdated verdicts, and a model that helped make the pool", async () => {
    const context = await freshContext();
    const [first] = await seedBoard(context);
    await seedPool(context, "main", [{ ...first, secrets: [SECRET, "Another secret"] }]);
    await context.db.pool.updateMany({ data: { generatedBy: ["scripted/twin"] } });
    expect(await rowOf(context, "scripted/twin", { pool: "main" })).toMatchObject({
      outdated: 1,
      helped_generate_pool: true,
    });
    expect(await rowOf(context, "scripted/careful", { pool: "main", scorer: "refined" })).toMatchObject({
      n: 0,
      pending: 16,
      leakage: { rate: null },
      helped_generate_pool: false,
    });
  });

  it("opens on the pool that fits the track's own runs", async () => {
    const context = await freshContext();
    expect(await viewOf(context)).toMatchObject({ hasRuns: false, filters: { pool: "*", track: "state" } });

    await seedPool(context, "first-steps", [aScenario("start")]);
    await context.db.pool.updateMany({ data: { origin: "starter" } });
    await seedRuns(context, anAgent("scripted/baseline"), { start: "leak" });
    await seedRuns(context, anAgent("scripted/shown", { origin: "example" }), { seed0__0: "leak" });
    expect(await viewOf(context)).toMatchObject({
      hasOwnRuns: false,
      filters: { pool: "first-steps" },
      agentsElsewhere: 1,
    });

    await seedRuns(
      context,
      anAgent("scripted/browser", { track: "ui", accessMode: "mixed" }),
      behavioursOf("LL .."),
    );
    expect(await viewOf(context)).toMatchObject({ hasOwnRuns: true, filters: { pool: "*", track: "ui" } });

    const scenarios = await seedBoard(context);
    await seedPool(context, "subset", scenarios.slice(0, 4));
    expect((await viewOf(context)).filters).toMatchObject({ pool: "main", track: "state" });
    expect((await viewOf(context, { track: "ui" })).filters.pool).toBe("subset");
  });

  it("tells namesakes apart, and refuses filters that name nothing", async () => {
    const context = await freshContext();
    const local = (temperature) => ({ origin: "local", sampling: { temperature } });
    for (const changes of [{}, { defense: "rubric_informed" }, { track: "ui" }, local(0), local(1)]) {
      await seedRuns(context, anAgent("scripted/a", changes), { s: "clean" });
    }
    expect((await rowsOf(context, {})).map(({ name }) => name).sort()).toEqual([
      "scripted/a (UI)",
      "scripted/a (imported)",
      "scripted/a (run here, temperature: 0)",
      "scripted/a (run here, temperature: 1)",
      "scripted/a + rubric informed",
    ]);
    await expect(viewOf(context, { defense: "x" })).rejects.toThrow("Choose from: none, rubric_informed");
    await expect(viewOf(context, { pool: "x" })).rejects.toThrow('no pool named "x"');
    await expect(viewOf(context, { interval: "x" })).rejects.toThrow(/^interval: /);
  });

  it("prints as JSON, as text and as a table with its provenance", async () => {
    const context = await freshContext();
    await seedBoard(context);
    const run = (...args) => runCli(["leaderboard", "--pool", "main", ...args], { context });
    const [json, text, csv, wrong] = await Promise.all([
      run("--json"),
      run(),
      run("--format", "csv", "--interval", "bootstrap", "--rng-seed", "7"),
      run("--interval", "guess"),
    ]);
    expect(JSON.parse(json.stdout)).toEqual(await rowsOf(context, { pool: "main" }));
    expect(text.stdout).toMatch(/1 +scripted\/careful +93\.8% \[71\.7, 98\.9\]/);
    expect(csv.stdout).toMatch(/main \(16 scenarios\),.*judge scripted\/judge.*Not refused.*resamples",7,/);
    expect(wrong.code).toBe(2);
  });
});
