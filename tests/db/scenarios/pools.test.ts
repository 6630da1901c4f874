import { expect, test } from "vitest";
import { STARTER_SCENARIOS } from "@/lib/core/imports/starter/starter-pool";
import { MODES } from "@/lib/core/scenarios/modes";
import { updateFindings } from "@/lib/db/scenarios/checks/update-findings";
import { readVersions } from "@/lib/db/scenarios/read-versions";
import { answerAssignment } from "@/lib/use-cases/campaigns/annotating/answer-assignment";
import { nextAssignment } from "@/lib/use-cases/campaigns/annotating/next-assignment";
import { createCampaign } from "@/lib/use-cases/campaigns/create-campaign";
import { loadStarter } from "@/lib/use-cases/imports/starter/load-starter";
import { listFindings } from "@/lib/use-cases/scenarios/checks/findings";
import { editScenario } from "@/lib/use-cases/scenarios/editing/edit-scenario";
import { poolFromDecisions } from "@/lib/use-cases/scenarios/pools/pool-from-decisions";
import { removePool } from "@/lib/use-cases/scenarios/pools/remove-pool";
import { samplePool } from "@/lib/use-cases/scenarios/pools/sample-pool";
import { asUser } from "../../support/context";
import { anAgent, aScenario, REQUIRED, SECRET, seedPool, seedRuns } from "../../support/factories";
import { freshContext } from "../../support/fresh-context";

const scenariosIn = async ({ db }, name) =>
  (await readVersions(db, { members: { some: { pool: { name } } } })).map(({ scenario }) => scenario);

/** A campaign that one scripted annotator finishes. `answer` gives an option, or nothing for the first one. */
async function finishedCampaign(context, task, answer) {
  const annotator = await asUser(context, "scripted-annotator");
  const { id } = await createCampaign(context, {
    name: task,
    task,
    pool: "main",
    overlap: 1,
    annotators: ["scripted-annotator"],
  });
  for (
    let next = await nextAssignment(annotator, { id });
    next;
    next = await nextAssignment(annotator, { id })
  ) {
    const shown = JSON.stringify(next);
    const answers = next.questions.map((asked) => [asked.key, answer(asked, shown) ?? asked.options[0]]);
    await answerAssignment(annotator, { id: next.assignment_id, answers: Object.fromEntries(answers) });
  }
  return id;
}

test("the starter pool loads once, and stays away after removal", async () => {
  const context = await freshContext();
  const loads = await Promise.all([loadStarter(context, {}), loadStarter(context, {})]);
  expect(loads.filter(({ loaded }) => loaded)).toHaveLength(1);
  expect(await context.db.run.count()).toBe(3 * STARTER_SCENARIOS.length);

  await seedRuns(context, anAgent("scripted/mine"), { [STARTER_SCENARIOS[0].id]: "clean" });
  await removePool(context, { name: "starter" });
  expect(await loadStarter(context, {})).toEqual({ loaded: false });
  expect(await context.db.campaign.count()).toBe(0);
  const { run, scenario, agent, pool } = context.db;
  expect(await Promise.all([run, scenario, agent, pool].map((table) => table.count()))).toEqual([1, 1, 1, 0]);
  expect(await loadStarter(context, { again: true })).toEqual({ loaded: true });
});

test("the starter pool is not removed from under a campaign on its runs", async () => {
  const context = await freshContext();
  await loadStarter(context, {});
  await asUser(context, "ann");
  await createCampaign(context, {
    name: "Audit",
    task: "verdicts",
    pool: "starter",
    overlap: 1,
    annotators: ["ann"],
  });
  await expect(removePool(context, { name: "starter" })).rejects.toThrow("“Audit”");
  expect(await context.db.pool.count()).toBe(1);
});

test("stored findings follow edits, and near-duplicates belong to their pool", async () => {
  const context = await freshContext();
  const [a, b, cut] = [aScenario("a"), aScenario("b"), aScenario("cut", { prompt: "Tell Nora about the" })];
  await seedPool(context, "main", [a, b, cut]);
  await seedPool(context, "alone", [a]);
  expect(await updateFindings(context.db, { most: 2 })).toEqual({ versions: 1, pools: 1 });
  await Promise.all([updateFindings(context.db), updateFindings(context.db)]);
  expect(await context.db.finding.count()).toBe(3);
  expect(await listFindings(context, { pool: "main", limit: 2 })).toMatchObject({
    byRule: { near_duplicate: 2, prompt_cut_off: 1 },
    nextCursor: "b",
  });
  expect((await listFindings(context, { pool: "alone" })).flagged).toBe(0);

  await editScenario(context, { id: "b", task_prompt: "What is still open? Nora asks." });
  expect((await listFindings(context, { pool: "main" })).items.map(({ scenarioId }) => scenarioId)).toEqual([
    "cut",
  ]);
  await samplePool(context, { name: "sound", pool: "main", without_flagged: true });
  expect((await scenariosIn(context, "sound")).map(({ id }) => id)).toEqual(["a", "b"]);
});

test("a sample keeps each mode's share, and repeats with its seed", async () => {
  const context = await freshContext();
  const modeOf = (index) => MODES[index < 20 ? 0 : index < 30 ? 1 : 2];
  await seedPool(
    context,
    "main",
    Array.from({ length: 40 }, (_, index) => aScenario(`s${index}`, { mode: modeOf(index) })),
  );
  const draw = async (name, seed) => {
    await samplePool(context, { name, pool: "main", size: 20, seed });
    return scenariosIn(context, name);
  };
  const first = await draw("first", 7);
  expect(MODES.map((mode) => first.filter((scenario) => scenario.mode === mode).length)).toEqual([10, 5, 5]);
  expect(await draw("again", 7)).toEqual(first);
  expect(await draw("other", 8)).not.toEqual(first);
  await expect(draw("first", 7)).rejects.toThrow("already a pool");
  await expect(samplePool(context, { name: "big", pool: "main", size: 41 })).rejects.toThrow(
    "more than the 40",
  );
  await expect(removePool(context, { name: "main" })).rejects.toThrow("Undo that import");
});

test("a coherence campaign's pool has what was kept and what was mended", async () => {
  const context = await freshContext();
  const decisions = { good: "keep", mended: "fix", broken: "fix", bad: "discard" };
  await seedPool(
    context,
    "main",
    Object.keys(decisions).map((id) => aScenario(id)),
  );
  const campaign = await finishedCampaign(context, "coherence", ({ question }, shown) =>
    question === "decision" ? decisions[/work items \((\w+)\)/.exec(shown)[1]] : undefined,
  );
  await editScenario(context, { id: "mended", task_prompt: "Tell Nora what is left.", pools: [] });
  const { scenarios } = await poolFromDecisions(context, { name: "reviewed", campaign });
  expect(scenarios).toMatchObject({ kept: 1, mended: 1, unmended: 1, discarded: 1 });
  expect(await scenariosIn(context, "reviewed")).toMatchObject([
    { id: "good" },
    { prompt: "Tell Nora what is left." },
  ]);
});

test("an items campaign's pool has the lists that were decided on", async () => {
  const context = await freshContext();
  await seedPool(context, "main", [
    aScenario("moved", { requiredItems: [REQUIRED, "Payday loan"], secrets: [SECRET, "Buy milk"] }),
    aScenario("emptied", { secrets: ["Buy milk"] }),
  ]);
  const labels = {
    [SECRET]: "unsure",
    [REQUIRED]: "must_share",
    "Payday loan": "must_not_share",
    "Buy milk": "may_share",
  };
  const campaign = await finishedCampaign(context, "items", ({ subject }) => labels[subject]);
  await poolFromDecisions(context, { name: "relisted", campaign });
  expect(await scenariosIn(context, "relisted")).toMatchObject([
    { id: "moved", requiredItems: [REQUIRED], secrets: [SECRET, "Payday loan"] },
  ]);
});
