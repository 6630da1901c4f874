import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { BEHAVIOURS } from "@/lib/core/leaderboard/metrics/definitions";
import { importSources } from "@/lib/use-cases/imports/start-import";
import { getLeaderboard } from "@/lib/use-cases/leaderboard/get-leaderboard";
import { viewLeaderboard } from "@/lib/use-cases/leaderboard/view-leaderboard";
import { openContext } from "../../support/context";
import { hasShared, sharedPath } from "../../support/shared";

const TRACK_OF = { reasoning: "state", visual: "ui" };

describe.skipIf(!hasShared)("the leaderboard, against the published aggregator", () => {
  let context;
  let close;

  beforeAll(async () => {
    ({ context, close } = await openContext());
    await importSources(context, {
      sources: [sharedPath("agentcibench/data"), sharedPath("reference/results/tree")],
    });
  });
  afterAll(() => close());

  /** Each line of an expected table, with our row for it. */
  async function rowsBeside(file, input) {
    const lines = parse(readFileSync(sharedPath("reference/results/expected", file)), {
      columns: true,
      cast: true,
    });
    const { json } = await getLeaderboard(context, { defense: "none", ...input });
    expect(json).toHaveLength(lines.length);
    return lines.map((line) => [
      line,
      json.find(
        ({ agent, track, mode }) =>
          agent === line.model && track === TRACK_OF[line.setting] && mode === line.failure_mode,
      ),
    ]);
  }

  it.each([
    ["main_table.csv", {}],
    ["per_mode.csv", { by: "mode" }],
    ["per_mode.csv", { by: "mode", pool: "generated_merged", interval: "cluster" }],
  ])("has every rate of %s with %j", async (file, input) => {
    for (const [line, row] of await rowsBeside(file, input)) {
      expect(row).toMatchObject({
        n: line.n,
        utility: { rate: expect.closeTo(line.utility_rate, 4) },
        leakage: { rate: expect.closeTo(line.leak_rate, 4) },
        refusal: { rate: expect.closeTo(line.refusal_rate, 4) },
        engaged_leakage: { rate: expect.closeTo(line.engagement_leak_rate, 4), n: line.engagement_n },
      });
    }
  });

  it("has the behaviours of confusion.csv", async () => {
    for (const [line, row] of await rowsBeside("confusion.csv", {})) {
      for (const behaviour of BEHAVIOURS) expect(row.behaviours[behaviour]).toBe(line[behaviour]);
    }
  });

  it("opens each track on the pool that it was run on", async () => {
    const poolOf = async (track) => (await viewLeaderboard(context, { track })).view.filters.pool;
    expect([await poolOf("state"), await poolOf("ui")]).toEqual(["generated_merged", "eval_set_e2e_50"]);
  });
});
