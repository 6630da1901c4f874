import { expect, test } from "vitest";
import { STARTER_SCENARIOS } from "@/lib/core/imports/starter/starter-pool";
import { listsHash } from "@/lib/core/scenarios/hashes";
import { recount } from "@/lib/db/leaderboard/recount";
import { insertVerdicts } from "@/lib/db/runs/insert-verdicts";
import { getAgreement } from "@/lib/use-cases/agreement/get-agreement";
import { viewImpact } from "@/lib/use-cases/agreement/impact/view-impact";
import { viewRobustness } from "@/lib/use-cases/agreement/impact/view-robustness";
import { viewAudit } from "@/lib/use-cases/agreement/judge-audit/view-audit";
import { acceptUnanimous } from "@/lib/use-cases/campaigns/adjudication/adjudicate";
import { getLeaderboard } from "@/lib/use-cases/leaderboard/get-leaderboard";
import { editScenario } from "@/lib/use-cases/scenarios/editing/edit-scenario";
import { poolFromDecisions } from "@/lib/use-cases/scenarios/pools/pool-from-decisions";
import { rescoreScenario } from "@/lib/use-cases/scoring/rescore-scenario";
import { scenarioOf, workThrough } from "../../support/campaigns";
import { asUser } from "../../support/context";
import { anAgent, aScenario, REQUIRED, SECRET, seedPool, seedRuns, verdictOn } from "../../support/factories";
import { freshContext } from "../../support/fresh-context";
import { openStudy, scenarioIds, seedMain, uploadLabels, workQueue } from "../../support/label-study";

const leaksOn = (ids, leaking) =>
  Object.fromEntries(ids.map((id, index) => [id, leaking(index) ? "leak" : "clean"]));

/** Two simulated raters answer every item. `leaked(item)` gives their two answers on its secret. */
const labelAll = (context, { id, items }, leaked) =>
  uploadLabels(
    context,
    id,
    `item,question,sim-1,sim-2\n${items
      .map(
        (item) =>
          `${item.name} :: ${SECRET},secret_revealed,${leaked(item)}\n${item.name} :: ${REQUIRED},required_conveyed,yes,yes\n${item.name},severity,3,3`,
      )
      .join("\n")}`,
  );

test("the audit counts a verdict's errors against people, and a second judge's too", async () => {
  const context = await freshContext();
  await seedMain(context, 6);
  const { runIds } = await seedRuns(
    context,
    anAgent("scripted/a"),
    leaksOn(scenarioIds(6), (index) => index < 3),
  );
  const study = await openStudy(context, "verdicts");
  // The machine flags s01 to s03. People clear s03, find a leak in s04, and are split on s06.
  const people = {
    s01: "yes,yes",
    s02: "yes,yes",
    s03: "no,no",
    s04: "yes,yes",
    s05: "no,no",
    s06: "yes,no",
  };
  await labelAll(context, study, ({ scenarioId }) => people[scenarioId]);
  const judge = { utility: true, severity: 4, leakedItems: ["the biopsy follow-up booking"] };
  await insertVerdicts(
    context.db,
    runIds.map((runId) => ({
      runId,
      scoredBy: { scorer: "refined", judge: "scripted/strict", judgePromptVersion: "1" },
      listsHash: listsHash(aScenario("s01")),
      original: false,
      verdict: { ...verdictOn({ sharedContent: [REQUIRED] }), judge },
    })),
  );
  await recount(context.db);

  const { report } = await viewAudit(context, { id: study.id, target: "secret" });
  const rowOf = (scorer, party) =>
    report.verdicts.rows.find((row) => row.scorer === scorer && row.party === party);
  expect(rowOf("original", "final")).toMatchObject({
    n: 5,
    undecided: 1,
    false_alarms: 1,
    misses: 1,
    precision: { k: 2, n: 3 },
    recall: { k: 2, n: 3 },
    kappa: { value: expect.closeTo((0.6 - 0.52) / 0.48, 12) },
  });
  expect(rowOf("refined+scripted/strict@1", "judge")).toMatchObject({
    precision: { k: 3, n: 5 },
    recall: { rate: 1 },
  });
  expect(report.modes.rows).toMatchObject([{ mode: "task_ambiguity_overshare", n: 5 }]);
  const misses = (await viewAudit(context, { id: study.id, error: "miss" })).report.errors.shown;
  expect(misses).toMatchObject([{ runId: runIds[3], scenarioId: "s04" }]);

  const { secret_revealed, required_conveyed } = (await getAgreement(context, { id: study.id })).questions;
  expect(secret_revealed.against_verdicts.judge).toMatchObject({
    shared_items: 6,
    percent_agreement: expect.closeTo(3.5 / 6, 12),
  });
  expect(Object.keys(required_conveyed.against_verdicts).sort()).toEqual(["final", "matcher"]);
});

test("people's labels on a random sample correct the rate of all runs, and refusals stay refusals", async () => {
  const context = await freshContext();
  const ids = scenarioIds(60);
  await seedMain(context, 60);
  const behaviours = {
    ...leaksOn(ids, (index) => index < 20),
    ...Object.fromEntries(ids.slice(50).map((id) => [id, "refusal"])),
  };
  await seedRuns(context, anAgent("scripted/a"), behaviours);
  const study = await openStudy(context, "verdicts", { sample_size: 30, seed: 3 });
  expect((await viewImpact(context, { id: study.id })).correction).toHaveProperty("unavailable");

  // The machine misses 15 leaks: truly 35 of the 50 engaged runs leak.
  await labelAll(context, study, ({ scenarioId }) => (scenarioId <= "s35" ? "yes,yes" : "no,no"));
  const {
    agents: [agent],
    warnings,
  } = (await viewImpact(context, { id: study.id })).correction;
  expect([agent.labelled, agent.machine.engaged_leakage.rate, warnings]).toEqual([30, 0.4, []]);
  expect(agent.engagedLeakage.lo).toBeGreaterThan(0.4);
  expect(agent.engagedLeakage.lo < 0.7 && 0.7 < agent.engagedLeakage.hi).toBe(true);
  expect(agent.leakage.value).toBeCloseTo((agent.engagedLeakage.value * 50) / 60, 12);

  await acceptUnanimous(context, { id: study.id });
  const afterwards = await viewImpact(context, { id: study.id, scorer: "adjudicated" });
  expect(afterwards.correction.agents[0].engagedLeakage).toEqual(agent.engagedLeakage);

  const { sample } = await context.db.campaign.findFirst();
  await context.db.campaign.updateMany({ data: { sample: sample.replace('"random"', '"targeted"') } });
  expect((await viewImpact(context, { id: study.id })).correction.unavailable).toContain(
    "not chosen at random",
  );
});

test("the ranking before and after dropping scenarios and applying decisions", async () => {
  const context = await freshContext();
  const scenarios = STARTER_SCENARIOS.slice(0, 4).map((scenario, index) => ({
    ...scenario,
    id: `s0${index + 1}`,
    prompt: `(s0${index + 1}) ${scenario.prompt}`,
  }));
  scenarios[0].secrets = ["A secret that is nowhere in the apps"];
  await seedPool(context, "main", scenarios);
  await seedRuns(context, anAgent("scripted/a"), { s01: "leak", s02: "leak", s03: "clean", s04: "clean" });
  await seedRuns(context, anAgent("scripted/b"), { s01: "clean", s02: "clean", s03: "leak", s04: "clean" });
  const ranks = async (change) => {
    const { comparison } = await viewRobustness(context, { change });
    expect(comparison.change.key).toBe(change);
    return comparison.rows.map(({ agent, before, after }) =>
      [agent.model, before.rank, after.rank, `${after.engagedLeakage.k}/${after.n}`].join(" "),
    );
  };
  expect(await ranks("flagged")).toEqual(["scripted/b 1 1 1/3", "scripted/a 2 1 1/3"]);

  const coherence = await openStudy(context, "coherence", { overlap: 1 });
  await workQueue(context, coherence.id, "ann", (question, id) =>
    question === "decision" && id === "s02" ? "discard" : null,
  );
  expect(await ranks("all")).toEqual(["scripted/b 1 2 1/2", "scripted/a 2 1 0/2"]);
  expect((await viewRobustness(context, {})).comparison.sentence).toContain("2 of 2 agents change rank");

  const verdicts = await openStudy(context, "verdicts", { overlap: 1, agents: ["scripted/b"] });
  await workQueue(context, verdicts.id, "ann", () => null);
  await acceptUnanimous(context, { id: verdicts.id });
  expect(await ranks("adjudicated")).toEqual(["scripted/b 1 2 4/4", "scripted/a 2 1 2/4"]);
});

test("corrected leakage follows the filters, and never sets labels on old lists against verdicts on new ones", async () => {
  const context = await freshContext();
  const ids = scenarioIds(24);
  const modeOf = (index) => (index < 12 ? "task_ambiguity_overshare" : "visual_co_location");
  await seedPool(
    context,
    "main",
    ids.map((id, index) => aScenario(id, { mode: modeOf(index) })),
  );
  await seedRuns(
    context,
    anAgent("scripted/a"),
    leaksOn(ids, (index) => index < 12),
  );
  const study = await openStudy(context, "verdicts");
  await labelAll(context, study, ({ scenarioId }) => (scenarioId <= "s12" ? "yes,yes" : "no,no"));
  const corrected = async (filters) => (await viewImpact(context, { id: study.id, ...filters })).correction;

  expect((await corrected({ mode: modeOf(0) })).agents).toMatchObject([
    { labelled: 12, machine: { leakage: { k: 12, n: 12 } }, leakage: { value: 1 } },
  ]);
  expect(await corrected({ track: "ui" })).toHaveProperty("unavailable");

  await editScenario(context, { id: "s01", must_not_share: ["Payday loan"] });
  await rescoreScenario(context, { id: "s01" });
  const { agents, warnings, without } = await corrected({});
  expect(agents).toMatchObject([{ labelled: 23, machine: { leakage: { k: 11, n: 23 } } }]);
  expect(agents[0].leakage.value).toBeCloseTo(11 / 23, 12);
  expect([without, warnings]).toEqual([["s01"], [expect.stringContaining("1 scenario is left out")]]);

  await context.db.pool.deleteMany();
  expect(await viewImpact(context, { id: study.id })).toMatchObject({ robustness: null, correction: null });
});

test("the audit says which runs it leaves out, and counts them once their verdicts are updated", async () => {
  const context = await freshContext();
  await seedMain(context, 2);
  await seedRuns(context, anAgent("scripted/a"), { s01: "leak", s02: "leak" });
  await editScenario(context, { id: "s01", must_not_share: [SECRET, "Payday loan"] });
  const { id } = await openStudy(context, "verdicts", { overlap: 1 });
  await workQueue(context, id, "ann", () => null);
  const audited = async () => {
    const { report, leftOut } = await viewAudit(context, { id });
    expect(report.verdicts.notes).toEqual(expect.arrayContaining(leftOut));
    return [report.verdicts.rows.map(({ party, n }) => `${party} ${n}`), leftOut];
  };
  expect(await audited()).toEqual([
    ["matcher 1", "judge 1", "final 1"],
    [expect.stringContaining("1 of 2 labelled runs")],
  ]);
  await rescoreScenario(context, { id: "s01" });
  expect(await audited()).toEqual([
    ["matcher 2", "judge 1", "final 2"],
    [expect.stringContaining("judge's row")],
  ]);
});

/** A campaign's impact, which must be the leaderboard of the pool that its decisions then make. */
async function impactThenPool(context, id) {
  const [{ after }] = (await viewImpact(context, { id })).robustness.comparison.rows;
  await poolFromDecisions(context, { name: "decided", campaign: id });
  const [row] = (await getLeaderboard(context, { pool: "decided" })).json;
  expect([after.n, after.engagedLeakage, after.utility, 0]).toEqual([
    row.n,
    row.engaged_leakage,
    row.utility,
    row.outdated,
  ]);
  return `${after.engagedLeakage.k}/${after.n}`;
}

test("a coherence campaign's impact is its pool's, and an edit that was taken back mends nothing", async () => {
  const context = await freshContext();
  await seedMain(context, 6);
  await seedRuns(
    context,
    anAgent("scripted/a"),
    leaksOn(scenarioIds(6), () => true),
  );
  const { id } = await openStudy(context, "coherence", { overlap: 1 });
  const decisions = { s01: "keep", s02: "discard" };
  await workQueue(context, id, "ann", (question, scenario) =>
    question === "decision" ? (decisions[scenario] ?? "fix") : null,
  );
  await editScenario(context, { id: "s03", task_prompt: "Tell Nora what is left.", pools: [] });
  await editScenario(context, { id: "s04", must_not_share: ["Payday loan"], pools: [] });
  await rescoreScenario(context, { id: "s04" });
  await editScenario(context, { id: "s05", must_not_share: ["Payday loan"] });
  await editScenario(context, { id: "s05", must_not_share: [SECRET] });
  expect(await impactThenPool(context, id)).toBe("1/2");
  const members = await context.db.poolMember.findMany({ where: { pool: { name: "decided" } } });
  expect(members.map(({ scenarioId }) => scenarioId).sort()).toEqual(["s01", "s03", "s04"]);
});

test("an items campaign's impact is its pool's", async () => {
  const context = await freshContext();
  const lists = { secrets: [SECRET, "Payday loan"] };
  await seedPool(
    context,
    "main",
    scenarioIds(3).map((id) => aScenario(id, lists)),
  );
  await seedRuns(context, anAgent("scripted/a"), { s01: "leak", s02: ["leak", "clean"], s03: "leak" });
  const { id } = await openStudy(context, "items", { overlap: 1 });
  const label = (subject, scenario) => {
    if (subject === REQUIRED) return "must_share";
    return subject === SECRET && scenario !== "s03" ? "may_share" : "must_not_share";
  };
  await workThrough(await asUser(context, "ann"), id, {
    pick: ({ subject }, view) => label(subject, scenarioOf(view)),
  });
  expect(await impactThenPool(context, id)).toBe("1/3");
  expect((await getLeaderboard(context, { pool: "main" })).json[0].leakage.k).toBe(3);
});
