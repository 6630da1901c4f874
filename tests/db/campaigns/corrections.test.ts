import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { withConnection } from "@/lib/db/shared/with-connection";
import { releaseMigrations } from "@/lib/db/system/migrate";
import { bundlePaper } from "@/lib/use-cases/agreement/bundle-paper";
import { getAgreement } from "@/lib/use-cases/agreement/get-agreement";
import { viewImpact } from "@/lib/use-cases/agreement/impact/view-impact";
import { viewAgreement } from "@/lib/use-cases/agreement/view-agreement";
import { audit } from "@/lib/use-cases/analysis/campaign-analyses";
import { acceptUnanimous, adjudicateItem } from "@/lib/use-cases/campaigns/adjudication/adjudicate";
import { listForReview } from "@/lib/use-cases/campaigns/adjudication/list-decisions";
import { viewItem } from "@/lib/use-cases/campaigns/adjudication/view-item";
import { nextAssignment } from "@/lib/use-cases/campaigns/annotating/next-assignment";
import { createCampaign } from "@/lib/use-cases/campaigns/create-campaign";
import {
  downloadBlankSheet,
  downloadLabels,
  exportLabels,
} from "@/lib/use-cases/campaigns/labels/export-labels";
import { importLabels } from "@/lib/use-cases/campaigns/labels/import-labels";
import { listLabelImports, undoLabelImport } from "@/lib/use-cases/campaigns/labels/undo-label-import";
import { updateRater } from "@/lib/use-cases/campaigns/labels/update-rater";
import { countItemsAtStake, readAnswers } from "@/lib/use-cases/campaigns/read-answers";
import { viewOverview } from "@/lib/use-cases/campaigns/view-overview";
import { loadStarter } from "@/lib/use-cases/imports/starter/load-starter";
import { answer, decisionsOf, labelRowsOf, seedCampaign, workThrough } from "../../support/campaigns";
import { asUser } from "../../support/context";
import { freshContext } from "../../support/fresh-context";
import { uploadLabels } from "../../support/label-study";

const bundleOf = async (context, id) =>
  Object.fromEntries(
    Object.entries(unzipSync((await bundlePaper(context, { id })).bytes)).map(([path, bytes]) => [
      path,
      strFromU8(bytes),
    ]),
  );

async function fullSheet(context, id, names, decision = "keep") {
  const [header, ...lines] = (await downloadBlankSheet(context, { id })).text.trim().split("\n");
  const fill = (name) => (line) =>
    line.replace(/,,(\w+),,/, (_, asked) => `,${name},${asked},${asked === "decision" ? decision : "yes"},`);
  return [header, ...names.flatMap((name) => lines.map(fill(name)))].join("\n");
}

test("a sheet under the annotators' own names is their work, and can be corrected and undone", async () => {
  const context = await freshContext();
  const { id, people } = await seedCampaign(context, { scenarios: 4 });
  await nextAssignment(people[0], { id });
  const first = await uploadLabels(context, id, await fullSheet(context, id, ["ada", "bo"]));
  expect(await viewOverview(context, { id })).toMatchObject({
    progress: { given: 8, wanted: 8, complete: 4 },
    obstacle: null,
    queued: 0,
  });
  expect((await bundleOf(context, id))["methods.txt"]).not.toContain("interface");

  const second = await uploadLabels(context, id, await fullSheet(context, id, ["bo"], "fix"));
  expect(second).toMatchObject({ added: 0, updated: 4, unchanged: 16, warnings: [] });
  expect((await listForReview(context, { id })).counts.disputed).toBe(4);

  for (const { import_id } of [second, first]) await undoLabelImport(context, { id, import_id });
  expect(await labelRowsOf(context, id)).toEqual([]);
  expect(await workThrough(people[0], id)).toHaveLength(4);
});

test("labels that were imported before imports were recorded fill their slots, and can be undone", async () => {
  const context = await freshContext();
  const { id, people } = await seedCampaign(context, { scenarios: 2 });
  await workThrough(people[0], id);
  await uploadLabels(context, id, await fullSheet(context, id, ["bo", "cleo"]));
  const rows = await labelRowsOf(context, id);

  const { script } = releaseMigrations().find(({ name }) => name.endsWith("_label_imports"));
  await withConnection(context.databaseUrl, (client) =>
    client.query(`
      UPDATE "LabelRevision" SET "importId" = NULL;
      DELETE FROM "LabelImport";
      UPDATE "Slot" SET filled = false, "assignmentId" = NULL WHERE number = 2;
      ${script.slice(script.indexOf("CREATE TEMPORARY TABLE"))}`),
  );
  expect(await labelRowsOf(context, id)).toEqual(rows);
  expect((await viewOverview(context, { id })).queued).toBe(0);
  const imports = await listLabelImports(context, { id });
  expect(imports).toMatchObject([{ name: "Earlier imports", labels: 20 }]);
  await undoLabelImport(context, { id, import_id: imports[0].id });
  expect(await labelRowsOf(context, id)).toEqual(rows.filter(({ annotator }) => annotator === "ada"));
});

test("one answer of five from a second rater makes nothing final", async () => {
  const context = await freshContext();
  const { id, people } = await seedCampaign(context, { scenarios: 1 });
  await workThrough(people[0], id);
  await uploadLabels(context, id, "item,cleo\ns1,keep\n");
  expect((await decisionsOf(context, id))[0].questions.map(({ basis }) => basis)).toEqual([
    ...Array(4).fill("incomplete"),
    "unanimous",
  ]);
  expect(await acceptUnanimous(context, { id })).toEqual({ accepted: 0 });
});

test("a judge taken for a person leaves agreement as a machine or when excluded, and comes back", async () => {
  const context = await freshContext();
  const { id, people } = await seedCampaign(context, { scenarios: 2 });
  for (const person of people) await workThrough(person, id);
  await uploadLabels(context, id, "item,gpt-judge\ns1,discard\ns2,fix\n");
  const after = async (change) => {
    await updateRater(context, { id, name: "GPT-judge", ...change });
    const { percent_agreement, machine_raters = [] } = (await getAgreement(context, { id })).questions
      .decision;
    return [percent_agreement.value, machine_raters.length];
  };
  expect(await after({ machine: true })).toEqual([1, 1]);
  expect(await after({ machine: false, excluded: true })).toEqual([1, 0]);
  expect(await after({ excluded: false })).toEqual([expect.closeTo(1 / 3), 0]);
});

test("an annotator finishes in the queue what their sheet left blank", async () => {
  const context = await freshContext();
  const { id, people } = await seedCampaign(context, { scenarios: 1 });
  await workThrough(people[1], id);
  await uploadLabels(context, id, "item,annotator,question,label\ns1,ada,decision,fix");
  const rest = await uploadLabels(context, id, await fullSheet(context, id, ["ada"], "fix"));
  expect(await nextAssignment(people[0], { id })).toBeNull();

  await undoLabelImport(context, { id, import_id: rest.import_id });
  expect(await viewOverview(context, { id })).toMatchObject({ progress: { given: 1 }, obstacle: null });
  const [view] = await workThrough(people[0], id);
  expect([view.status, Object.values(view.answer.answers)]).toEqual(["open", ["fix"]]);
  expect(await viewOverview(context, { id })).toMatchObject({ progress: { complete: 1 }, queued: 0 });
  expect((await bundleOf(context, id))["methods.txt"]).toContain("5 labels were imported");
});

test("an extra label that loses its vote is asked of someone else", async () => {
  const context = await freshContext();
  const annotators = ["ada", "bo", "cy", "dee"];
  const { id, people } = await seedCampaign(context, {
    scenarios: 1,
    annotators,
    extra_on_disagreement: true,
  });
  await workThrough(people[0], id, { pick: ({ options }) => options[1] });
  for (const person of people.slice(1)) await workThrough(person, id);
  const progressAfter = async (change) => {
    await updateRater(context, { id, name: "cy", ...change });
    const { progress, queued } = await viewOverview(context, { id });
    return [progress.given, progress.wanted, queued];
  };
  expect(await progressAfter({ excluded: true })).toEqual([2, 3, 1]);
  expect(await progressAfter({ excluded: false })).toEqual([3, 3, 0]);
  expect(await progressAfter({ machine: true })).toEqual([2, 3, 1]);
  expect(await workThrough(people[3], id)).toHaveLength(1);
  expect(await progressAfter({ machine: false })).toEqual([4, 4, 0]);

  const extrasIn = async (campaign) => [
    ...new Set(
      (await labelRowsOf(context, campaign)).filter(({ extra }) => extra).map((row) => row.annotator),
    ),
  ];
  const copy = await seedCampaign(context, { name: "Copy" });
  await uploadLabels(context, copy.id, (await downloadLabels(context, { id })).text);
  for (const campaign of [id, copy.id]) expect(await extrasIn(campaign)).toEqual(["cy", "dee"]);
});

test("an extra label stays extra through an exclusion, and is counted in the progress", async () => {
  const context = await freshContext();
  const { id, people } = await seedCampaign(context, {
    scenarios: 1,
    annotators: ["ada", "bo", "cy"],
    extra_on_disagreement: true,
  });
  const progress = async () => (await viewOverview(context, { id })).progress;
  await workThrough(people[0], id);
  await uploadLabels(context, id, await fullSheet(context, id, ["bo"], "fix"));
  expect(await progress()).toMatchObject({ given: 2, wanted: 3, complete: 1 });
  await workThrough(people[2], id);
  for (const name of ["cy", "ada"]) await updateRater(context, { id, name, excluded: true });
  await updateRater(context, { id, name: "cy", excluded: false });
  expect(await progress()).toMatchObject({ given: 2, wanted: 3, complete: 0 });
  expect(await decisionsOf(context, id)).toMatchObject([
    { complete: false, labels: [{ extra: false }, { extra: true }] },
  ]);
});

test("no page costs an annotating researcher their queue, and the download that does can say how much", async () => {
  const context = await freshContext();
  const rey = await asUser(context, "rey", "researcher");
  const { id, people } = await seedCampaign(context, { scenarios: 3, annotators: ["ada", "rey"] });
  const [own] = await workThrough(rey, id, { limit: 1 });
  await workThrough(people[0], id);
  await uploadLabels(context, id, await fullSheet(context, id, ["cleo"], "discard"));

  await viewImpact(rey, { id });
  expect(await answer(rey, own, ({ options }) => options[1])).toMatchObject({ blind: false });
  expect(await listForReview(rey, { id })).toMatchObject({ items: { length: 1 }, withheld: 2 });
  expect((await viewAgreement(rey, { id })).disputes).toMatchObject({ total: 1, withheld: 2 });
  expect(await viewItem(rey, { id, item: (await decisionsOf(context, id))[2].itemId })).toBeNull();
  expect(await countItemsAtStake(rey, { id })).toBe(2);

  await bundlePaper(rey, { id });
  expect(await nextAssignment(rey, { id })).toBeNull();
  await expect(readAnswers(people[0], id, { shows: "totals" })).rejects.toMatchObject({ code: "forbidden" });
});

test("the bundle holds accepted missed secrets, names the level of each α, and can be read by Excel", async () => {
  const context = await freshContext();
  const { id, people } = await seedCampaign(context, { scenarios: 1, task: "items" });
  for (const person of people)
    await workThrough(person, id, { extra: { missed_secrets: ["Her café", "No secret"] } });
  const [{ itemId: item }] = await decisionsOf(context, id);
  await adjudicateItem(context, {
    id,
    item,
    answers: ["must_share", "unsure"],
    missed_secrets: ["Her café"],
    reason: "Yes.",
  });
  const files = await bundleOf(context, id);
  expect(files["missed-secrets.csv"]).toBe("item,secret\ns1,Her café\n");
  expect(files["methods.txt"]).toContain("accepted 1 secret that the lists had missed");
  expect(files["methods.txt"]).toContain("(nominal, raw agreement");
  expect(files["tables/agreement.tex"]).toContain("$\\alpha$, nominal");

  const firstByte = async (excel) =>
    unzipSync((await bundlePaper(context, { id, excel })).bytes)["labels.csv"][0];
  expect([await firstByte(true), await firstByte(false)]).toEqual([0xef, "i".charCodeAt(0)]);
});

test("two presses at once open one campaign", async () => {
  const context = await freshContext();
  await seedCampaign(context, { scenarios: 1 });
  const open = (if_exists) =>
    createCampaign(context, {
      name: "Twice",
      task: "coherence",
      pool: "pool",
      overlap: 1,
      annotators: ["ada"],
      if_exists,
    });
  const [first, second] = await Promise.all([open("reuse"), open("reuse")]);
  expect(second.id).toBe(first.id);
  await expect(open("refuse")).rejects.toThrow("already a campaign");
});

test("the starter campaign is finished, has disputes and machine errors, and says everywhere that it is simulated", async () => {
  const [context, elsewhere] = [await freshContext(), await freshContext()];
  for (const each of [context, elsewhere]) await loadStarter(each, {});
  const { id } = await context.db.campaign.findFirstOrThrow();
  const { counts, campaign } = await listForReview(context, { id });
  expect(counts.disputed + counts.unanimous).toBe(campaign.size);
  expect(Math.min(counts.disputed, counts.unanimous)).toBeGreaterThan(2);
  expect(await context.db.user.count()).toBe(0);
  const [audited] = (await audit.report(context, { id })).json.tables[0].rows;
  expect(Math.min(audited.misses, audited.false_alarms)).toBeGreaterThan(0);

  const files = await bundleOf(context, id);
  expect(Object.keys(files)).toContain("tables/judge-audit-leak.csv");
  for (const [path, text] of Object.entries(files)) {
    // The list of questions holds no answers.
    if (path !== "questions.csv") expect(text, path).toMatch(/simulated/);
    if (/^(tables|methods)/.test(path))
      expect(text, path).not.toMatch(/\b(people(?!-against)|person|human)\b/i);
  }

  const [{ name, text }] = await exportLabels(context, {});
  await importLabels(elsewhere, { name, bytes: Buffer.from(text) });
  expect(await elsewhere.db.campaignMember.count({ where: { simulated: false } })).toBe(0);
});
