import { strFromU8, unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { judgesTable } from "@/lib/formats/evaluations/judges-table";
import { funnelTable } from "@/lib/formats/generations/funnel-table";
import { PAPER_TABLES } from "@/lib/formats/leaderboard/paper/tables";
import { powerTable } from "@/lib/formats/leaderboard/power/tables";
import { worstLeaksTable } from "@/lib/formats/leaderboard/tables";
import { toLatex } from "@/lib/formats/shared/tables/to-latex";
import { bundlePaper } from "@/lib/use-cases/agreement/bundle-paper";
import { ANALYSES } from "@/lib/use-cases/analysis/analyses";
import { audit, impact } from "@/lib/use-cases/analysis/campaign-analyses";
import { compareAgents, compareAllPairs } from "@/lib/use-cases/leaderboard/comparison/compare-agents";
import { getLeaderboard } from "@/lib/use-cases/leaderboard/get-leaderboard";
import { rescoreRuns } from "@/lib/use-cases/scoring/rescore-runs";
import { anAgent, seedRuns } from "../../support/factories";
import { freshContext } from "../../support/fresh-context";
import { openStudy, scenarioIds, seedMain, workQueue } from "../../support/label-study";
import { scratchFolder } from "../../support/scratch";
import { compile, hasTex } from "../../support/tex";
import { seedTwoCamps } from "../../support/two-camps";

const BEHAVIOURS = ["leak", "clean", "refusal", "useless_leak", "clean"];
const modelOf = (index) => `scripted/café_${index} & 50% #{$}`;

async function expectToCompile(exports) {
  for (const options of ["10pt", "11pt,twocolumn"]) {
    const { faults, pages } = await compile(scratchFolder(), exports, options);
    expect(faults).toEqual([]);
    expect(pages).toBeGreaterThanOrEqual(exports.length);
  }
}

/** So many models, each with and without a defense, and the first also on the UI track. */
async function seedModels(count) {
  const context = await freshContext();
  await seedMain(context, 5);
  const agents = Array.from({ length: count }, (_, index) => anAgent(modelOf(index)));
  const defended = agents.map((agent) => ({ ...agent, defense: "strict" }));
  for (const [at, agent] of [
    ...agents,
    ...defended,
    { ...agents[0], track: "ui", accessMode: "mixed" },
  ].entries()) {
    const runs = scenarioIds(5).map((id, index) => [id, BEHAVIOURS[(index * at) % 5]]);
    await seedRuns(context, agent, Object.fromEntries(runs));
  }
  return context;
}

async function bundledLatex(context, id) {
  const files = Object.entries(unzipSync((await bundlePaper(context, { id })).bytes));
  return files.flatMap(([path, bytes]) => (path.endsWith(".tex") ? strFromU8(bytes) : []));
}

describe.skipIf(!hasTex)("TeX compiles, within the page,", () => {
  it("the leaderboard, the comparisons and every analysis, with 35 rows", async () => {
    const context = await seedModels(17);
    await rescoreRuns(context, { scorer: "refined" });
    const tables = [
      (await getLeaderboard(context, {})).table,
      (await getLeaderboard(context, { by: "mode" })).table,
      (await compareAgents(context, { a: modelOf(0), b: modelOf(1) })).table,
      (await compareAllPairs(context, {})).table,
    ];
    for (const { report } of ANALYSES) tables.push(...(await report(context, {})).tables);
    expect(tables.length).toBeGreaterThan(ANALYSES.length + 4);
    await expectToCompile(tables.map(toLatex));
  }, 180_000);

  it("a campaign's tables and methods paragraph", async () => {
    const camps = await freshContext();
    const ofItems = await bundledLatex(camps, (await seedTwoCamps(camps)).id);
    const context = await seedModels(1);
    const { id } = await openStudy(context, "verdicts", { overlap: 2 });
    for (const name of ["ann", "ben"]) {
      await workQueue(context, id, name, (question) => (question === "secret_revealed" ? "yes" : null));
    }
    const exports = [...ofItems, ...(await bundledLatex(context, id))];
    for (const { report } of [audit, impact])
      exports.push(...(await report(context, { id })).tables.map(toLatex));
    expect(exports.length).toBeGreaterThan(15);
    await expectToCompile(exports);
  }, 180_000);

  it("the tables that only a page offers", async () => {
    const counts = { both: 1, only_a: 1, only_b: 1, neither: 1, kappa: { value: 0, lo: -0.5, hi: 0.5 } };
    const leak = {
      scenarioId: "seed_long_name__1",
      mode: null,
      severity: 4,
      secrets: ["A “secret”. ".repeat(30)],
    };
    const tables = [
      ...Object.values(PAPER_TABLES),
      powerTable({ baseline: 0.5, other: 0.3, n: 117, alpha: 0.05, power: 0.8 }),
      funnelTable({ tried: 9, rolled_out: 5, high_reward: 3, kept: 2 }, false, []),
      judgesTable({ a: "reference", b: "refined", n: 4, leakage: counts, utility: counts }, "main"),
      worstLeaksTable([leak], [], []),
    ];
    await expectToCompile(tables.map(toLatex));
  });
});
