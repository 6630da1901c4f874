import { expect, it } from "vitest";
import { listQueues } from "@/lib/use-cases/campaigns/annotating/list-queues";
import { nextAssignment } from "@/lib/use-cases/campaigns/annotating/next-assignment";
import { putAnnotator, removeAnnotator } from "@/lib/use-cases/campaigns/change-annotators";
import { deleteCampaign } from "@/lib/use-cases/campaigns/delete-campaign";
import { putKnownItem, removeKnownItem, viewKnownItem } from "@/lib/use-cases/campaigns/known-items";
import { reviseGuidelines } from "@/lib/use-cases/campaigns/revise-guidelines";
import { updateCampaign } from "@/lib/use-cases/campaigns/update-campaign";
import { viewOverview } from "@/lib/use-cases/campaigns/view-overview";
import { viewSettings } from "@/lib/use-cases/campaigns/view-settings";
import { answer, labelRowsOf, scenarioOf, seedCampaign, workThrough } from "../../support/campaigns";
import { asUser, later } from "../../support/context";
import { anAgent, seedRuns } from "../../support/factories";
import { freshContext } from "../../support/fresh-context";

const KNOWN = ["yes", "yes", "no", "yes", "fix"];

it("gives practice first and hides gold among the rest, and counts neither", async () => {
  const context = await freshContext();
  const {
    id,
    people: [ada],
  } = await seedCampaign(context, { scenarios: 6 });
  await putKnownItem(context, {
    id,
    subject: "s1",
    kind: "practice",
    answers: KNOWN,
    explanation: "One is absent.",
  });
  await putKnownItem(context, { id, subject: "s2", kind: "gold", answers: KNOWN, explanation: "Hidden." });

  const practice = await nextAssignment(ada, { id });
  expect(practice).toMatchObject({ practice: true, feedback: null, progress: { done: 0, left: 6 } });
  const { feedback } = await answer(ada, practice);
  expect(practice.questions.map(({ key }) => feedback.expected[key])).toEqual(KNOWN);
  expect(feedback.explanation).toBe("One is absent.");

  const rest = await workThrough(ada, id);
  expect(rest.map(scenarioOf).sort()).toEqual(["s2", "s3", "s4", "s5", "s6"]);
  expect(rest.map(({ practice, progress }) => [practice, progress.left])).toEqual(
    [5, 4, 3, 2, 1].map((left) => [false, left]),
  );
  expect(
    (
      await answer(
        ada,
        rest.find((view) => scenarioOf(view) === "s2"),
      )
    ).feedback,
  ).toBeNull();

  const rows = await labelRowsOf(context, id);
  expect([...new Set(rows.map(({ item }) => item))].sort()).toEqual(["s3", "s4", "s5", "s6"]);
  const { members, progress } = await viewOverview(context, { id });
  expect(members[0]).toMatchObject({ name: "ada", labels: 4, goldRight: 3, goldAnswers: 5 });
  expect(progress).toMatchObject({ wanted: 8, given: 4, complete: 0 });
  await expect(putKnownItem(context, { id, subject: "s3", kind: "gold", answers: KNOWN })).rejects.toThrow(
    "already been given",
  );
});

it("returns a removed gold run to the sample", async () => {
  const context = await freshContext();
  await seedCampaign(context, { scenarios: 2 });
  await seedRuns(context, anAgent("scripted/a"), { s1: "leak", s2: "clean" });
  const {
    id,
    people: [ada],
  } = await seedCampaign(context, { task: "verdicts" });
  const { subject } = (await viewKnownItem(context, { id })).chosen;
  await expect(
    putKnownItem(context, { id, subject, kind: "gold", answers: ["yes", "no", "9"] }),
  ).rejects.toThrow("answers.2");
  const { item } = await putKnownItem(context, { id, subject, kind: "gold", answers: ["yes", "no", "1"] });
  expect(await viewSettings(context, { id })).toMatchObject({
    campaign: { size: 1 },
    knownItems: [{ subject }],
  });

  await removeKnownItem(context, { id, item });
  expect(await viewOverview(context, { id })).toMatchObject({
    campaign: { size: 2 },
    progress: { wanted: 4 },
  });
  expect(await workThrough(ada, id)).toHaveLength(2);
});

it("records the guidelines that each label was given under", async () => {
  const context = await freshContext();
  const {
    id,
    people: [ada],
  } = await seedCampaign(context, { scenarios: 2 });
  const open = await nextAssignment(ada, { id });
  expect(await reviseGuidelines(context, { id, text: "Be strict.\r\n" })).toEqual({ version: 2 });
  expect(await reviseGuidelines(context, { id, text: "Be strict." })).toEqual({ version: 2 });
  await answer(later(ada, 1), open);
  await workThrough(ada, id);

  const rows = await labelRowsOf(context, id);
  expect(rows.filter(({ question }) => question === "decision").map((row) => row.guidelineVersion)).toEqual([
    1, 2,
  ]);
  expect(await listQueues(ada, {})).toMatchObject([
    { guidelines: { text: "Be strict." }, progress: { done: 2, left: 0 } },
  ]);
});

it("pauses, closes and reopens without losing a label", async () => {
  const context = await freshContext();
  const {
    id,
    people: [ada, bo],
  } = await seedCampaign(context, { scenarios: 2 });
  const [hers, his] = [await nextAssignment(ada, { id }), await nextAssignment(bo, { id })];
  await updateCampaign(context, { id, status: "paused" });
  await answer(ada, hers);
  await expect(nextAssignment(ada, { id })).rejects.toThrow("paused");

  await updateCampaign(context, { id, status: "closed" });
  expect(await nextAssignment(ada, { id })).toBeNull();
  await expect(answer(bo, his)).rejects.toThrow("closed");
  expect(await answer(ada, hers)).toMatchObject({ revision: 1 });
  await expect(deleteCampaign(context, { id })).rejects.toThrow("Close it instead");

  await updateCampaign(context, { id, status: "open" });
  await answer(bo, his);
  expect((await viewOverview(context, { id })).progress).toMatchObject({ given: 2, complete: 1 });
});

it("changes people without losing a label, and says when the rest cannot finish", async () => {
  const context = await freshContext();
  const {
    id,
    people: [ada, bo],
  } = await seedCampaign(context, { scenarios: 4 });
  const obstacle = async () => (await viewOverview(context, { id })).obstacle;
  await workThrough(bo, id, { limit: 1 });
  const open = await nextAssignment(bo, { id });
  expect(await obstacle()).toBeNull();

  await removeAnnotator(context, { id, name: "bo" });
  await expect(answer(bo, open)).rejects.toMatchObject({ code: "forbidden" });
  expect(await listQueues(bo, {})).toEqual([]);
  await workThrough(ada, id);
  expect(await obstacle()).toContain("For 3 items");

  const cy = await asUser(context, "cy");
  await putAnnotator(context, { id, name: "cy", quota: 2 });
  expect(await obstacle()).toContain("1 label short");
  expect(await workThrough(cy, id)).toHaveLength(2);
  await putAnnotator(context, { id, name: "bo" });
  await workThrough(bo, id);
  const { members, progress } = await viewOverview(context, { id });
  expect(members.map(({ labels }) => labels)).toEqual([4, 2, 2]);
  expect(progress.complete).toBe(4);
});

it("deletes a campaign that has no labels", async () => {
  const context = await freshContext();
  const {
    id,
    people: [ada],
  } = await seedCampaign(context, { scenarios: 1 });
  await nextAssignment(ada, { id });
  await deleteCampaign(context, { id });
  expect(await context.db.campaignItem.count()).toBe(0);
});
