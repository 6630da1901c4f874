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
