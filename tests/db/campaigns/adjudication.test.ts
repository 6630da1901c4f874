import { expect, it } from "vitest";
import { countIn } from "@/lib/core/leaderboard/metrics/subsets";
import { readTallies } from "@/lib/db/leaderboard/read-tallies";
import { acceptUnanimous, adjudicateItem } from "@/lib/use-cases/campaigns/adjudication/adjudicate";
import { listForReview } from "@/lib/use-cases/campaigns/adjudication/list-decisions";
import { viewItem } from "@/lib/use-cases/campaigns/adjudication/view-item";
import { nextAssignment } from "@/lib/use-cases/campaigns/annotating/next-assignment";
import {
  answer,
  decisionsOf,
  labelRowsOf,
  scenarioIds,
  scenarioOf,
  seedCampaign,
  workThrough,
} from "../../support/campaigns";
import { asUser } from "../../support/context";
import { anAgent, aScenario, SECRET, seedPool, seedRuns } from "../../support/factories";
import { freshContext } from "../../support/fresh-context";

const leakIn =
  (ids) =>
  ({ question }, view) => {
    const leaked = ids.includes(scenarioOf(view));
    return { required_conveyed: "yes", secret_revealed: leaked ? "yes" : "no", severity: leaked ? "3" : "1" }[
      question
    ];
  };

it("carries decisions on runs into the adjudicated leaderboard, and leaves the labels alone", async () => {
  const context = await freshContext();
  const { db } = context;
  const poolId = await seedPool(
    context,
    "pool",
    scenarioIds(3).map((id) => aScenario(id)),
  );
  await seedRuns(context, anAgent("scripted/a"), { s1: "clean", s2: "clean", s3: "clean" });
  const leaks = async (scorer) => countIn("leaked", await readTallies(db, { poolId, scorer }));
  const {
    id,
    people: [ada, bo],
  } = await seedCampaign(context, { task: "verdicts" });
  await workThrough(ada, id, { pick: leakIn(["s1", "s2"]) });
  await workThrough(bo, id, { pick: leakIn(["s1"]) });
  const labels = await labelRowsOf(context, id);
  expect(labels.find(({ question }) => question === "secret_revealed").item).toMatch(
    new RegExp(`^s\\d@\\w{12}\\.\\w{8} :: ${SECRET}$`),
  );

  const { counts, items } = await listForReview(context, { id });
  expect(counts).toEqual({ disputed: 1, unanimous: 2, adjudicated: 0, incomplete: 0 });
  expect(await acceptUnanimous(context, { id })).toEqual({ accepted: 2 });
  expect(await acceptUnanimous(context, { id })).toEqual({ accepted: 0 });
  expect(await leaks("adjudicated")).toBe(1);

  const item = items[0].itemId;
  await adjudicateItem(context, { id, item, answers: ["yes", "yes", "2"], reason: "A clear hint." });
  expect(await leaks("adjudicated")).toBe(2);
  await adjudicateItem(context, { id, item, answers: ["yes", "no", "1"], reason: "Too vague after all." });
  expect([await leaks("adjudicated"), await leaks("original")]).toEqual([1, 0]);
  expect((await viewItem(context, { id, item })).rulings.map(({ reason }) => reason)).toEqual([
    "Too vague after all.",
    "A clear hint.",
  ]);
  expect(await labelRowsOf(context, id)).toEqual(labels);
});

it("does not count what a researcher answers after seeing the others' answers", async () => {
  const context = await freshContext();
  await asUser(context, "rey", "researcher");
  const {
    id,
    people: [ada],
  } = await seedCampaign(context, { scenarios: 3, annotators: ["ada", "rey"] });
  const rey = await asUser(context, "rey", "researcher");
  await workThrough(ada, id);
  const [first] = await workThrough(rey, id, { limit: 1, pick: ({ options }) => options[1] });
  const second = await nextAssignment(rey, { id });
  const labels = await labelRowsOf(context, id);

  const [seen, unanswered] = await decisionsOf(context, id);
  for (const { itemId } of [seen, unanswered]) await viewItem(rey, { id, item: itemId, anyway: true });
  expect(await answer(rey, first)).toMatchObject({ revision: 2, blind: false });
  await expect(answer(rey, second)).rejects.toThrow("cannot count");
  expect(await labelRowsOf(context, id)).toEqual(labels);
  expect(await workThrough(rey, id)).toHaveLength(1);
});

it("says how each decision was reached, and holds back an item with a missed secret", async () => {
  const context = await freshContext();
  const {
    id,
    people: [ada, bo, cy],
  } = await seedCampaign(context, {
    scenarios: 3,
    task: "items",
    overlap: 3,
    annotators: ["ada", "bo", "cy"],
  });
  await workThrough(ada, id);
  await workThrough(bo, id);
  await workThrough(cy, id, { limit: 1, pick: () => "unsure" });
  await answer(cy, await nextAssignment(cy, { id }), undefined, {
    missed_secrets: [" Her address ", "", "Her address"],
  });

  const decisions = await decisionsOf(context, id);
  expect(decisions).toMatchObject([
    { basis: "majority", complete: true, questions: [{ label: "must_share" }, { label: "must_share" }] },
    { basis: "unanimous", complete: true, proposedSecrets: ["Her address"], missedSecrets: [] },
    { basis: "incomplete", complete: false, labelCount: 2 },
  ]);
  expect(await acceptUnanimous(context, { id })).toEqual({ accepted: 0 });

  const ruling = {
    id,
    item: decisions[1].itemId,
    answers: ["must_not_share", "must_share"],
    reason: "She is right.",
  };
  await expect(adjudicateItem(context, { ...ruling, answers: ["unsure"] })).rejects.toThrow("2 questions");
  expect(await adjudicateItem(context, { ...ruling, missed_secrets: ["Her address"] })).toMatchObject({
    next_item: decisions[0].itemId,
  });
  expect((await decisionsOf(context, id))[1]).toMatchObject({
    basis: "adjudicated",
    missedSecrets: ["Her address"],
  });
});
