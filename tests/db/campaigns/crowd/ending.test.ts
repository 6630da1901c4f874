import { strFromU8, unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { readLabels } from "@/lib/db/campaigns/labels/read-labels";
import { bundlePaper } from "@/lib/use-cases/agreement/bundle-paper";
import { nextAssignment } from "@/lib/use-cases/campaigns/annotating/next-assignment";
import { eraseParticipant } from "@/lib/use-cases/campaigns/crowd/manage-participants";
import { finishParticipation, viewParticipation, withdraw } from "@/lib/use-cases/campaigns/crowd/take-part";
import { exportPayments, getCrowd } from "@/lib/use-cases/campaigns/crowd/view-crowd";
import { exportLabels } from "@/lib/use-cases/campaigns/labels/export-labels";
import { updateRater } from "@/lib/use-cases/campaigns/labels/update-rater";
import { updateCampaign } from "@/lib/use-cases/campaigns/update-campaign";
import { setPublicReading } from "@/lib/use-cases/system/public-reading";
import { answer, labelRowsOf, workThrough } from "../../../support/campaigns";
import { later } from "../../../support/context";
import { rowsOf, seedCrowd, seedGold } from "../../../support/crowd";
import { freshContext } from "../../../support/fresh-context";

const CODES = { completion_code: "DONE", screen_out_code: "OUT" };
const wrongly = { pick: ({ options }) => options[1] };

/** The first two scenarios are gold, with one question each. */
async function open({ regular = 4, overlap = 2, ...settings } = {}) {
  const context = await freshContext();
  const questions = [{ key: "fair", text: "Is it fair?", options: ["yes", "no"] }];
  const campaign = { scenarios: regular + 2, task: "custom", questions, overlap };
  const crowd = await seedCrowd(context, { campaign, ...CODES, ...settings });
  const { id } = crowd;
  await seedGold(context, id, ["s1", "s2"], 1);
  return {
    context,
    ...crowd,
    filled: () => context.db.slot.count({ where: { filled: true } }),
    sheet: async () => rowsOf((await exportPayments(context, { id })).csv),
  };
}

/** Every row of every table, as text. */
async function everythingIn({ db }) {
  const tables =
    await db.$queryRaw`SELECT tablename::text AS name FROM pg_tables WHERE schemaname = 'public'`;
  const rows = tables.map(({ name }) => db.$queryRawUnsafe(`SELECT t::text FROM "${name}" t`));
  return JSON.stringify(await Promise.all(rows));
}

describe("the code", () => {
  it("comes only when nothing is left, and then no answer changes", async () => {
    const { id, join } = await open({
      quota: 2,
      completion_code: "A&B 1",
      redirect: "https://example.org/?cc={code}",
    });
    const person = await join("a");
    const [first] = await workThrough(person, id, { limit: 3 });
    expect(await finishParticipation(person, {})).toMatchObject({ step: "working", handover: null });
    expect(await workThrough(person, id)).toHaveLength(1);
    const handover = { code: "A&B 1", redirect: "https://example.org/?cc=A%26B%201" };
    expect(await finishParticipation(person, {})).toMatchObject({ step: "completed", handover });
    await expect(answer(person, first, wrongly.pick)).rejects.toMatchObject({ code: "forbidden" });
  });

  it("waits through a pause, and goes to those at work when the campaign closes", async () => {
    const { context, id, join } = await open();
    const person = await join("a");
    await updateCampaign(context, { id, status: "paused" });
    expect(await finishParticipation(person, {})).toMatchObject({ step: "paused", handover: null });
    await updateCampaign(context, { id, status: "closed" });
    expect((await finishParticipation(person, {})).handover.code).toBe("DONE");
  });
});

describe("the gold threshold", () => {
  it("screens out below it and not at it, once enough gold is answered", async () => {
    const { context, id, join, filled, sheet } = await open({ gold_threshold: 50 });
    const [careless, half] = [await join("careless"), await join("half")];
    expect(await workThrough(careless, id, wrongly)).toHaveLength(4);
    expect(await viewParticipation(careless, {})).toMatchObject({
      step: "screened_out",
      handover: { code: "OUT" },
    });
    expect([await filled(), await labelRowsOf(context, id)]).toEqual([0, []]);
    expect(await context.db.labelRevision.count()).toBe(4);

    await workThrough(half, id, { ...wrongly, limit: 2 });
    await workThrough(half, id);
    await finishParticipation(half, {});
    expect(await sheet()).toMatchObject([
      { platform_id: "careless", status: "screened_out", items: "4", regular_items: "2", gold_accuracy: "0" },
      { platform_id: "half", status: "completed", items: "6", regular_items: "4", gold_accuracy: "0.5" },
    ]);
  });

  it("warns of settings that cannot work", async () => {
    const { context, id, change } = await open({ gold_threshold: 50, gold_minimum: 3, cap: 3, quota: 2 });
    expect((await getCrowd(context, { id })).warnings).toEqual([
      expect.stringContaining("waits for 3 gold items, and each person gets at most 2"),
      expect.stringContaining("3 people with 2 items each fall short of the 8 labels"),
    ]);
    expect((await change({ gold_minimum: 2, cap: 4 })).warnings).toEqual([]);
    await setPublicReading(context, { enabled: true });
    expect((await getCrowd(context, { id })).warnings).toEqual([expect.stringContaining("Public reading")]);
    await expect(change({ screen_out_code: "DONE" })).rejects.toThrow("must all differ");
  });

  it("still gives each item exactly its overlap when twenty work at once", async () => {
    const { context, id, join } = await open({ regular: 20, overlap: 3, quota: 4, gold_threshold: 50 });
    const takePart = async (index) => {
      const person = await join(`p${index}`).catch((error) => {
        expect(error.message).toContain("no work left");
      });
      if (!person) return;
      do await workThrough(person, id, index < 5 ? wrongly : {});
      while ((await finishParticipation(person, {})).step === "working");
    };
    await Promise.all(Array.from({ length: 20 }, (_, index) => takePart(index)));
    // Places that a screen-out frees late go to those who arrive later.
    for (let index = 20; index < 30; index++) await takePart(index);
    const labels = [...(await readLabels(context.db, id)).values()];
    expect(labels.map((given) => given.length)).toEqual(Array(20).fill(3));
    expect(await context.db.participant.count({ where: { status: "screened_out" } })).toBeGreaterThan(0);
  });
});

describe("leaving", () => {
  it("an exclusion reopens slots and can be taken back, and an earned code stays", async () => {
    const { context, id, join, filled, sheet } = await open();
    const [busy, done] = [await join("busy"), await join("done")];
    await workThrough(busy, id, { limit: 2 });
    await nextAssignment(busy, { id });
    await workThrough(done, id);
    await finishParticipation(done, {});
    const exclude = async (excluded) => {
      for (const { pseudonym: name } of [busy, done])
        await updateRater(context, { id, name, excluded, reason: "=Too fast" });
    };
    await exclude(true);
    expect(await context.db.slot.count({ where: { assignmentId: { not: null } } })).toBe(0);
    expect(await viewParticipation(busy, {})).toMatchObject({ step: "excluded", handover: null });
    expect((await viewParticipation(done, {})).handover.code).toBe("DONE");
    expect(await sheet()).toMatchObject(Array(2).fill({ status: "excluded", reason: "'=Too fast" }));

    await exclude(false);
    expect(await filled()).toBe(5);
    await workThrough(busy, id);
    expect([await filled(), (await labelRowsOf(context, id)).length]).toEqual([8, 8]);
  });

  it("a withdrawal cannot be overruled, and erasing leaves no trace of id or words", async () => {
    const { context, id, join, admitted, filled, sheet } = await open();
    const person = await join("platform-id-1", { study_id: "study-id-1", session_id: "session-id-1" });
    const name = person.pseudonym;
    await workThrough(person, id, { limit: 3, extra: { comment: "words-of-mine" } });
    await nextAssignment(person, { id });
    expect(await withdraw(person, {})).toMatchObject({ step: "withdrawn", handover: null });
    expect([await filled(), await labelRowsOf(context, id)]).toEqual([0, []]);
    await expect(updateRater(context, { id, name, excluded: false })).rejects.toThrow("has withdrawn");
    const traces = async () => new Set((await everythingIn(context)).match(/\w+-id-1|words-of-mine/g));
    expect((await traces()).size).toBe(4);

    await eraseParticipant(context, { id, name });
    expect([(await traces()).size, await sheet()]).toEqual([0, []]);
    await expect(admitted(person)).rejects.toMatchObject({ code: "unauthenticated" });
    expect(await workThrough(await join("next"), id)).toHaveLength(6);
  });
});

describe("what leaves the server", () => {
  it("the payment sheet counts active time without a break", async () => {
    const { id, join, sheet } = await open();
    const person = await join("a");
    for (const minutes of [2, 4, 124, 126]) await workThrough(later(person, minutes), id, { limit: 1 });
    expect(Number((await sheet())[0].active_minutes)).toBeCloseTo(8, 0);
  });

  it("no platform id reaches the labels or the bundle, even when it is pasted into a box", async () => {
    const context = await freshContext();
    const questions = [{ key: "why", text: "Why?" }];
    const { id, join } = await seedCrowd(context, { campaign: { scenarios: 1, task: "items", questions } });
    const ids = ["5f0c9a7be41d2a0012ab34cd", "60aa9a7be41d2a0012ab9999", "61bb9a7be41d2a0012ab7777"];
    const person = await join(ids[0], { study_id: ids[1], session_id: ids[2] });
    const pasted = `I am ${ids[0]}, or ${ids[0].toUpperCase()}`;
    await workThrough(person, id, {
      pick: ({ options }) => options[0] ?? pasted,
      extra: { comment: pasted, missed_secrets: [pasted] },
    });
    const bundle = Object.values(unzipSync((await bundlePaper(context, { id })).bytes))
      .map((file) => strFromU8(file))
      .join();
    const labels = JSON.stringify([await labelRowsOf(context, id), await exportLabels(context, {})]);
    expect(labels).toContain("I am [id], or [id]");
    expect(bundle + labels).not.toMatch(new RegExp(ids.join("|"), "i"));
    expect(bundle).not.toContain(person.pseudonym);
  });
});
