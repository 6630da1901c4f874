import { describe, expect, it, onTestFinished } from "vitest";
import { readLabels } from "@/lib/db/campaigns/labels/read-labels";
import { connect, disconnect } from "@/lib/db/shared/client";
import {
  answerAssignment,
  saveDraft,
  skipAssignment,
} from "@/lib/use-cases/campaigns/annotating/answer-assignment";
import { nextAssignment, viewAssignment } from "@/lib/use-cases/campaigns/annotating/next-assignment";
import { answer, answersTo, scenarioOf, seedCampaign, workThrough } from "../../support/campaigns";
import { asUser, later } from "../../support/context";
import { freshContext } from "../../support/fresh-context";

const last = ({ options }) => options.at(-1);
const labelsOf = async ({ db }, id) => [...(await readLabels(db, id)).values()];

describe("many people at once", () => {
  it("gives each item exactly its overlap, with twelve annotators on two servers and some dropping out", async () => {
    const context = await freshContext();
    const otherServer = connect(context.databaseUrl);
    onTestFinished(() => disconnect(otherServer));
    const annotators = Array.from({ length: 12 }, (_, index) => `ann${index}`);
    const { id, people } = await seedCampaign(context, { scenarios: 30, annotators, overlap: 3 });
    const spread = people.map((person, index) => (index % 2 ? { ...person, db: otherServer } : person));
    const [leavers, stayers] = [spread.slice(0, 4), spread.slice(4)];

    const abandoned = await Promise.all(leavers.map((leaver) => nextAssignment(leaver, { id })));
    const skipper = async (person) => {
      const view = await nextAssignment(person, { id });
      await skipAssignment(person, { id: view.assignment_id, reason: "Not my field" });
      await workThrough(person, id);
    };
    await Promise.all(
      stayers.map((person, index) => (index < 2 ? skipper(person) : workThrough(person, id))),
    );
    expect((await labelsOf(context, id)).flat()).toHaveLength(90 - abandoned.length);

    // The leases have run out. Two leavers come back just as the others take their items over.
    await Promise.all([
      ...stayers.map((person) => workThrough(later(person, 31), id)),
      Promise.allSettled([0, 1].map((index) => answer(later(leavers[index], 31), abandoned[index]))),
    ]);
    const labels = await labelsOf(context, id);
    expect(labels.map((given) => new Set(given.map(({ annotator }) => annotator)).size)).toEqual(
      Array(30).fill(3),
    );
    expect(await context.db.labelRevision.count()).toBe(90);
  });

  it("gives one person's tabs the same assignment, and stores simultaneous retries once", async () => {
    const context = await freshContext();
    const {
      id,
      people: [ada],
    } = await seedCampaign(context, { scenarios: 5 });
    const views = await Promise.all([1, 2, 3, 4].map(() => nextAssignment(ada, { id })));
    expect(new Set(views.map((view) => view.assignment_id)).size).toBe(1);

    const receipts = await Promise.all(views.map((view) => answer(ada, view)));
    expect(receipts.map(({ revision }) => revision)).toEqual([1, 1, 1, 1]);
    expect(await context.db.labelRevision.count()).toBe(1);
    expect((await nextAssignment(ada, { id })).progress).toEqual({ done: 1, left: 4 });
  });

  it("asks one more person where the others disagree, even if they answer at the same moment", async () => {
    const context = await freshContext();
    const {
      id,
      people: [ada, bo, cy],
    } = await seedCampaign(context, {
      scenarios: 6,
      annotators: ["ada", "bo", "cy"],
      extra_on_disagreement: true,
    });
    const disputed = ["s1", "s3", "s4", "s6"];
    for (let round = 0; round < 6; round++) {
      const [first, second] = [await nextAssignment(ada, { id }), await nextAssignment(bo, { id })];
      await Promise.all([
        answer(ada, first),
        answer(bo, second, disputed.includes(scenarioOf(second)) ? last : undefined),
      ]);
      // Once they agree after all, the extra label is no longer wanted.
      if (scenarioOf(second) === "s6") await answer(bo, second);
    }
    expect((await workThrough(cy, id)).map(scenarioOf).sort()).toEqual(["s1", "s3", "s4"]);
    const extras = (await labelsOf(context, id)).flat().filter(({ extra }) => extra);
    expect(extras.map(({ annotator }) => annotator)).toEqual(["cy", "cy", "cy"]);
  });
});

describe("leases", () => {
  it("hands an expired lease on, and refuses the late answer", async () => {
    const context = await freshContext();
    const {
      id,
      people: [ada, bo],
    } = await seedCampaign(context, { scenarios: 1, overlap: 1 });
    const stale = await nextAssignment(ada, { id });
    expect(await nextAssignment(later(bo, 29), { id })).toBeNull();
    const taken = await nextAssignment(later(bo, 31), { id });

    await expect(answer(later(ada, 32), stale)).rejects.toMatchObject({ code: "conflict" });
    expect(await nextAssignment(later(ada, 32), { id })).toBeNull();
    await answer(later(bo, 33), taken);
    expect(await labelsOf(context, id)).toMatchObject([
      [{ annotator: "bo", seconds: expect.closeTo(120, -1) }],
    ]);
  });

  it("takes a late answer while the item still has room for it", async () => {
    const context = await freshContext();
    const {
      id,
      people: [ada, bo],
    } = await seedCampaign(context, { scenarios: 1 });
    const stale = await nextAssignment(ada, { id });
    const taken = await nextAssignment(later(bo, 60), { id });
    await answer(later(ada, 61), stale);
    await answer(later(bo, 600), taken);
    expect((await labelsOf(context, id)).flat()).toHaveLength(2);
  });

  it("passes a skipped item to someone else, and never offers it again", async () => {
    const context = await freshContext();
    const {
      id,
      people: [ada, bo],
    } = await seedCampaign(context, { scenarios: 1, overlap: 1 });
    const view = await nextAssignment(ada, { id });
    await expect(skipAssignment(ada, { id: view.assignment_id, reason: " " })).rejects.toThrow("reason");
    await skipAssignment(ada, { id: view.assignment_id, reason: "I know these people" });
    expect(await nextAssignment(ada, { id })).toBeNull();
    expect(await workThrough(bo, id)).toHaveLength(1);
    await expect(answer(ada, view)).rejects.toMatchObject({ code: "conflict" });
  });

  it("spreads quotas so that they suffice", async () => {
    const context = await freshContext();
    const { id, people } = await seedCampaign(context, {
      scenarios: 6,
      annotators: ["ada", "bo", "cy"],
      quota: 4,
    });
    for (const person of people) expect(await workThrough(person, id)).toHaveLength(4);
    expect((await labelsOf(context, id)).map((given) => given.length)).toEqual(Array(6).fill(2));
  });
});

describe("answers", () => {
  it("keeps a draft and renews its lease, but drops one that comes after the answer", async () => {
    const context = await freshContext();
    const {
      id,
      people: [ada, bo],
    } = await seedCampaign(context, { scenarios: 1, overlap: 1 });
    const view = await nextAssignment(ada, { id });
    const draft = { id: view.assignment_id, answers: { [view.questions[0].key]: "no" }, comment: "Hm\0" };
    await saveDraft(later(ada, 20), draft);
    expect(await nextAssignment(later(bo, 40), { id })).toBeNull();
    expect((await nextAssignment(ada, { id })).answer).toMatchObject({
      answers: draft.answers,
      comment: "Hm\uFFFD",
    });
    expect(await labelsOf(context, id)).toEqual([]);

    await answer(ada, view);
    expect(await saveDraft(ada, draft)).toEqual({ saved: false });
    expect((await viewAssignment(ada, { id: view.assignment_id })).answer.answers).toEqual(answersTo(view));
  });

  it("appends a revision, counts the last, and leads back through earlier items", async () => {
    const context = await freshContext();
    const {
      id,
      people: [ada],
    } = await seedCampaign(context, { scenarios: 3 });
    const [first, second] = await workThrough(ada, id, { limit: 2 });
    expect((await nextAssignment(ada, { id })).previous_id).toBe(second.assignment_id);
    expect((await viewAssignment(ada, { id: second.assignment_id })).previous_id).toBe(first.assignment_id);

    expect(await answer(ada, first, last, { comment: "On second thought" })).toMatchObject({
      revision: 2,
      blind: true,
    });
    expect(await context.db.labelRevision.count()).toBe(3);
    expect((await labelsOf(context, id))[0]).toMatchObject([
      { answers: ["no", "no", "no", "no", "discard"], comment: "On second thought" },
    ]);
  });

  it("refuses a partial answer, and anyone but the assignment's owner", async () => {
    const context = await freshContext();
    const {
      id,
      people: [ada, bo],
    } = await seedCampaign(context, { scenarios: 1 });
    const view = await nextAssignment(ada, { id });
    const refusal = (attempt) =>
      attempt.then(
        () => "accepted",
        ({ code }) => code,
      );
    expect(await refusal(answerAssignment(ada, { id: view.assignment_id, answers: {} }))).toBe(
      "invalid_input",
    );
    expect(await refusal(answer(ada, view, undefined, { missed_secrets: ["x"] }))).toBe("invalid_input");
    expect(await refusal(answer(bo, view))).toBe("forbidden");
    expect(
      await refusal(viewAssignment(await asUser(context, "root", "admin"), { id: view.assignment_id })),
    ).toBe("forbidden");
    expect(await refusal(nextAssignment(await asUser(context, "eve"), { id }))).toBe("forbidden");
    expect(await refusal(answer(ada, { ...view, assignment_id: "none" }))).toBe("not_found");
    expect(await refusal(nextAssignment(ada, { id: 99 }))).toBe("not_found");
    expect(await context.db.labelRevision.count()).toBe(0);
  });
});
