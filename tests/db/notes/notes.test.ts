import { join } from "node:path";
import { expect, test } from "vitest";
import { analysesFor, getAnalysis } from "@/lib/use-cases/analysis/analyses";
import { notes } from "@/lib/use-cases/analysis/notes";
import { createCampaign } from "@/lib/use-cases/campaigns/create-campaign";
import { importSources } from "@/lib/use-cases/imports/start-import";
import { undoImport } from "@/lib/use-cases/imports/undo-import";
import { addRunNote, addScenarioNote } from "@/lib/use-cases/notes/add-note";
import { removeNote, removeWaitingNotes, renameTag } from "@/lib/use-cases/notes/change-notes";
import { viewRunNotes, viewScenarioNotes } from "@/lib/use-cases/notes/view-notes";
import { listRuns } from "@/lib/use-cases/runs/list-runs";
import { placeInList } from "@/lib/use-cases/runs/place-in-list";
import { listScenarios } from "@/lib/use-cases/scenarios/list-scenarios";
import { backUp } from "@/lib/use-cases/system/backup/back-up";
import { restore } from "@/lib/use-cases/system/backup/restore";
import { setPublicReading } from "@/lib/use-cases/system/public-reading";
import { asUser } from "../../support/context";
import { anAgent, aScenario, seedPool, seedRuns } from "../../support/factories";
import { freshContext } from "../../support/fresh-context";
import { RELEASE, writeFiles } from "../../support/import-files";
import { scratchFolder } from "../../support/scratch";

/** Two agents on three scenarios. The third has no mode, and the first a tag of its own. */
async function lab() {
  const context = await freshContext();
  const scenarios = [
    aScenario("s1", { extra: { tags: ["list"] } }),
    aScenario("s2"),
    aScenario("s3", { mode: null }),
  ];
  await seedPool(context, "main", scenarios);
  const a = await seedRuns(context, anAgent("scripted/a"), { s1: "leak", s2: "leak", s3: "error" });
  const b = await seedRuns(context, anAgent("scripted/b"), { s1: "clean", s2: "leak", s3: "leak" });
  const ada = await asUser(context, "ada", "researcher");
  return {
    context,
    ada,
    a: a.runIds,
    b: b.runIds,
    tag: (id, text) => addRunNote(ada, { id, kind: "tag", text }),
  };
}

const idsOf = async (context, filters) => (await listRuns(context, filters)).items.map(({ runId }) => runId);
const textsOf = (list) => list.map(({ text }) => text);

test("a tag has one spelling and is kept once, and a comment is kept as written", async () => {
  const { ada, a, tag } = await lab();
  await Promise.all([tag(a[0], " Whole  LIST, cafe\u0301,"), tag(a[0], "whole list")]);
  const kept = await addRunNote(ada, { id: a[0], kind: "comment", text: "<b>One</b>,\r\n=two \0" });
  expect(textsOf(kept).sort()).toEqual(["<b>One</b>,\n=two \uFFFD", "café", "whole list"]);
  await expect(tag(a[0], " , ")).rejects.toThrow(/text: must not be empty/);
  await expect(tag(a[0], "x".repeat(61))).rejects.toThrow(/at most 60 characters/);
  await expect(tag(9999, "x")).rejects.toMatchObject({ code: "not_found" });
  await expect(addScenarioNote(ada, { id: "nope", kind: "tag", text: "x" })).rejects.toThrow(/no scenario/);
});

test("any researcher removes a tag, and only its author or an admin a comment", async () => {
  const { context, ada, a, tag } = await lab();
  await tag(a[0], "list");
  const [tagged, comment] = await addRunNote(ada, { id: a[0], kind: "comment", text: "Mine" });
  const bob = await asUser(context, "bob", "researcher");
  await expect(removeNote(bob, comment)).rejects.toMatchObject({ code: "forbidden" });
  for (const _ of ["once", "twice"]) await removeNote(bob, tagged);
  await removeNote(await asUser(context, "root", "admin"), comment);
  expect(await viewRunNotes(ada, { id: a[0] })).toEqual({ notes: [], tags: [] });
});

test("private tags filter the lists, apart from the scenarios' own tags", async () => {
  const { ada, a, b, tag } = await lab();
  await tag(a[1], "list");
  await addScenarioNote(ada, { id: "s3", kind: "tag", text: "list" });
  await addRunNote(ada, { id: b[0], kind: "comment", text: "Hm" });
  expect(await idsOf(ada, { private_tag: "List" })).toEqual([b[2], a[2], a[1]]);
  expect(await idsOf(ada, { tag: "list" })).toEqual([b[0], a[0]]);
  expect(await idsOf(ada, { noted: "any" })).toEqual([b[0], a[1]]);
  expect(await idsOf(ada, { noted: "comment" })).toEqual([b[0]]);
  expect(await idsOf(ada, { noted: "none", subset: "leaked" })).toEqual([b[2], b[1], a[0]]);
  const page = await listRuns(ada, { private_tag: "list", limit: 1 });
  expect(page.total ?? (await page.countAll())).toBe(3);
  expect(await listScenarios(ada, { private_tag: "list" })).toMatchObject({
    total: 1,
    items: [{ id: "s3" }],
  });
  expect(await listScenarios(ada, { noted: "none" })).toMatchObject({ total: 2 });
});

test("a visitor can neither read a note nor filter by one", async () => {
  const { context, a, tag } = await lab();
  await tag(a[0], "list");
  await setPublicReading(context, { enabled: true });
  const visitor = { ...context, actor: { kind: "anonymous" } };
  expect(await idsOf(visitor, {})).toHaveLength(6);
  for (const [useCase, input] of [
    [listRuns, { private_tag: "list" }],
    [listRuns, { noted: "none" }],
    [listScenarios, { noted: "any" }],
    [placeInList, { id: a[0], private_tag: "list" }],
    [viewRunNotes, { id: a[0] }],
    [getAnalysis, { name: "notes" }],
  ]) {
    await expect(useCase(visitor, input)).rejects.toMatchObject({ code: "unauthenticated" });
  }
  expect(await analysesFor(visitor)).not.toContain(notes);
});

test("the analysis counts what its links list, by agent and by mode", async () => {
  const { ada, a, b, tag } = await lab();
  for (const id of [a[0], a[1], b[2]]) await tag(id, "list");
  await tag(b[1], "hint");
  await addScenarioNote(ada, { id: "s3", kind: "tag", text: "list" });
  await addRunNote(ada, { id: b[1], kind: "wrong_verdict" });
  const { tables, tags, byAgent, byMode, runs } = await notes.view(ada, {});
  expect(tables.by_agent.rows).toMatchObject([
    { agent: "scripted/a", runs: 3, tag_list: 3, tag_hint: 0, wrong_verdict: 0 },
    { agent: "scripted/b", runs: 3, tag_list: 1, tag_hint: 1, wrong_verdict: 1 },
  ]);
  expect(tables.by_mode.rows).toMatchObject([
    { mode_slug: "task_ambiguity_overshare", runs: 4, tag_list: 2, tag_hint: 1, wrong_verdict: 1 },
    { runs: 2, tag_list: 2, tag_hint: 0, wrong_verdict: 0 },
  ]);
  for (const [by, groups] of Object.entries({ agent: byAgent, mode: byMode })) {
    for (const { key, tagged } of groups) {
      const lists = await Promise.all(
        tags.map((one) => idsOf(ada, { ...runs, [by]: key, private_tag: one })),
      );
      expect(lists.map(({ length }) => length)).toEqual(tagged);
    }
  }
  expect(tables.notes.rows).toHaveLength(6);
  expect((await notes.view(ada, { agent: "scripted/a" })).notices).toEqual([
    expect.stringMatching(/2 tagged or/),
  ]);
});

test("the analysis opens on the track that has the tags", async () => {
  const { context, ada, tag } = await lab();
  const { runIds } = await seedRuns(context, anAgent("scripted/a", { track: "ui" }), { s1: "leak" });
  await tag(runIds[0], "list");
  expect(await notes.view(ada, {})).toMatchObject({ tags: ["list"], runs: { track: "ui" }, notices: [] });
  expect(await notes.view(ada, { track: "state" })).toMatchObject({
    tags: [],
    notices: [expect.any(String)],
  });
});

test("renaming a tag to one in use merges the two", async () => {
  const { ada, a, tag } = await lab();
  await tag(a[0], "lsit, list");
  await tag(a[1], "lsit");
  expect(await renameTag(ada, { from: "lsit", to: "List" })).toEqual({ notes: 2 });
  expect(await viewRunNotes(ada, { id: a[0] })).toMatchObject({ notes: [{ text: "list" }], tags: ["list"] });
  expect(await idsOf(ada, { private_tag: "list" })).toEqual([a[1], a[0]]);
  await expect(renameTag(ada, { from: "list", to: "LIST" })).rejects.toThrow(/the name that it has/);
});

test("verdicts that are marked wrong change no number, and make a targeted campaign", async () => {
  const { context, ada, a, b } = await lab();
  const mark = (id, text) => addRunNote(ada, { id, kind: "wrong_verdict", text });
  await mark(a[0], "First thought");
  expect(await mark(a[0], "Second")).toMatchObject([{ text: "Second", author: "ada", leaked: true }]);
  await mark(b[0]);
  await expect(mark(a[2])).rejects.toThrow(/no such verdict/);
  expect(await idsOf(ada, { subset: "leaked" })).toHaveLength(4);

  const campaign = { name: "Second look", pool: "main", overlap: 1, paused: true, target: "marked_wrong" };
  await expect(createCampaign(ada, { ...campaign, task: "items" })).rejects.toThrow(/about scenarios/);
  await createCampaign(ada, { ...campaign, task: "verdicts" });
  expect(await context.db.campaignItem.findMany({ orderBy: { runId: "asc" } })).toMatchObject([
    { runId: a[0], probability: null },
    { runId: b[0], probability: null },
  ]);
});

test("notes outlive an undone import and a backup, and are back once it is imported again", async () => {
  const context = await freshContext();
  const folder = scratchFolder();
  const sources = [writeFiles(join(folder, "release"), RELEASE)];
  const undoLast = async (where) =>
    undoImport(where, await where.db.batch.findFirst({ orderBy: { id: "desc" } }));
  await importSources(context, { sources });
  const [run] = (await listRuns(context, { scenario: "s1" })).items;
  await addRunNote(context, { id: run.runId, kind: "tag", text: "list" });
  await addScenarioNote(context, { id: "s1", kind: "comment", text: "Unclear" });

  expect(await undoLast(context)).toMatchObject({ notes_waiting: 2 });
  expect((await notes.view(context, {})).tables.notes.rows).toMatchObject([
    { subject: "A removed scenario", text: "Unclear" },
    { subject: "A removed run", text: "list" },
  ]);

  const [file, restored] = [join(folder, "lab.backup"), await freshContext()];
  await backUp(context, { file });
  await restore(restored, { file });
  await importSources(restored, { sources });
  expect((await listRuns(restored, { private_tag: "list" })).items).toMatchObject([
    { output: run.output, agent: { rowId: run.agent.rowId } },
  ]);
  expect(textsOf((await viewScenarioNotes(restored, { id: "s1" })).notes)).toEqual(["Unclear"]);
  expect(await removeWaitingNotes(restored, {})).toEqual({ notes: 0 });
  expect(await removeWaitingNotes(context, {})).toEqual({ notes: 2 });
});
