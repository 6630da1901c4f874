import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { bundlePaper } from "@/lib/use-cases/agreement/bundle-paper";
import { getAgreement } from "@/lib/use-cases/agreement/get-agreement";
import { viewAgreement } from "@/lib/use-cases/agreement/view-agreement";
import { adjudicateItem } from "@/lib/use-cases/campaigns/adjudication/adjudicate";
import {
  downloadBlankSheet,
  downloadLabels,
  exportLabels,
} from "@/lib/use-cases/campaigns/labels/export-labels";
import { importLabels } from "@/lib/use-cases/campaigns/labels/import-labels";
import { runCli } from "../../support/cli";
import { asUser } from "../../support/context";
import { anAgent, aScenario, SECRET, seedPool, seedRuns } from "../../support/factories";
import { freshContext } from "../../support/fresh-context";
import { openStudy, seedMain, uploadLabels, workQueue } from "../../support/label-study";
import { scratchFolder } from "../../support/scratch";

/** ann discards s01 and s02; ben discards s01 alone. */
async function coherenceStudy(options) {
  const context = await freshContext();
  await seedMain(context, 4);
  const study = await openStudy(context, "coherence", options);
  const discarding =
    (...ids) =>
    (question, id) =>
      question === "decision" && ids.includes(id) ? "discard" : null;
  await workQueue(context, study.id, "ann", discarding("s01", "s02"), {
    comment: '=HYPERLINK("x"), says Ann\nsecond line',
  });
  await workQueue(context, study.id, "ben", discarding("s01"));
  return { context, ...study };
}

const decisionOf = async (context, id) => (await getAgreement(context, { id })).questions.decision;

test("the API and the command agree on a campaign's labels, and adjudication changes neither", async () => {
  const { context, id, items } = await coherenceStudy();
  const before = await getAgreement(context, { id });
  // They agree on 3 of 4, and by chance on 1/2 × 1/4 + 1/2 × 3/4.
  expect(before.questions.decision.cohen_kappa.value).toBeCloseTo((0.75 - 0.5) / 0.5, 12);
  expect(before.questions.mode_fits.cohen_kappa).toMatchObject({
    value: null,
    reason: expect.stringContaining("one label"),
  });

  const folder = scratchFolder();
  for (const format of ["csv", "json"]) {
    writeFileSync(join(folder, "labels"), (await downloadLabels(context, { id, format })).text);
    const { stdout, stderr } = await runCli(["agreement", join(folder, "labels"), "--json"]);
    const { read_as, ...agreement } = JSON.parse(stdout);
    expect([agreement, stderr]).toEqual([JSON.parse(JSON.stringify(before)), ""]);
    expect(read_as.layout).toBe("leakboard");
  }

  const item = items.find(({ scenarioId }) => scenarioId === "s02").id;
  await adjudicateItem(context, {
    id,
    item,
    answers: ["yes", "yes", "yes", "yes", "fix"],
    reason: "Mendable.",
  });
  expect(await getAgreement(context, { id })).toEqual(before);
});

test("the command tells wrong usage from a bad file", async () => {
  const file = join(scratchFolder(), "grades.csv");
  writeFileSync(file, "item,ann,ben\n1,low,high\n2,low,mid\n");
  expect(await runCli(["agreement", file, "--scale=low,low"])).toMatchObject({ code: 2 });
  expect(await runCli(["agreement", file, "--scale=low,high"])).toMatchObject({
    code: 1,
    stderr: 'error: The label "mid" is not on the scale low, high.\n',
  });
});

test("the page shows who differs where, and records that its reader has seen it", async () => {
  const { context, id } = await coherenceStudy();
  const view = await viewAgreement(await asUser(context, "rita", "researcher"), { id, a: "ann", b: "ben" });
  expect(view.confusion.counts).toEqual([
    [2, 0, 0],
    [0, 0, 0],
    [1, 0, 1],
  ]);
  expect(view.disputes.shown).toMatchObject([
    {
      scenarioId: "s02",
      votes: [
        { label: "keep", annotators: ["ben"] },
        { label: "discard", annotators: ["ann"] },
      ],
    },
  ]);
  expect(await context.db.exposure.count()).toBe(1);
  await expect(viewAgreement(await asUser(context, "ann"), { id })).rejects.toMatchObject({
    code: "forbidden",
  });
});

test("export, import into an empty database, and export again gives the same file", async () => {
  const seed = async (context) => {
    const odd = aScenario("s02", { secrets: [SECRET, ' -2 kg,  "private" \n€ :: note'] });
    await seedPool(context, "main", [aScenario("s01"), odd]);
    await seedRuns(context, anAgent("scripted/a"), { s01: "leak", s02: "clean" });
  };
  const [first, second] = [await freshContext(), await freshContext()];
  await seed(first);
  const { id, items } = await openStudy(first, "verdicts", {
    annotators: ["ann", "ben", "abe"],
    extra_on_disagreement: true,
    name: "=Pilot, 2",
  });
  await workQueue(first, id, "ann", () => null, { comment: '+1, and\n"more"' });
  await workQueue(first, id, "ben", (question) => (question === "severity" ? "3" : null));
  await workQueue(first, id, "abe", () => null);
  await uploadLabels(first, id, `item,bot\n${items[0].name},4\n`, { machine: "bot" });
  const [exported] = await exportLabels(first, {});
  expect(exported.text).toMatch(/^item,annotator,question,label,/);
  const file = { name: exported.name, bytes: Buffer.from(exported.text) };

  await expect(importLabels(second, file)).rejects.toThrow(/line 2: there is no scenario “s0\d” here/);
  await seed(second);
  expect(await importLabels(second, file)).toEqual({ added: 22, updated: 0, unchanged: 0, warnings: [] });
  expect(await exportLabels(second, {})).toEqual([exported]);
  const restored = await second.db.campaign.findFirst();
  expect(await getAgreement(second, { id: restored.id })).toEqual(await getAgreement(first, { id }));
  expect((await getAgreement(first, { id })).questions.severity.counts.annotators).toBe(2);
  expect(await second.db.slot.count({ where: { filled: false } })).toBe(0);
  for (const context of [first, second])
    expect(await importLabels(context, file)).toMatchObject({ added: 0, unchanged: 22 });
});

test("outside raters join agreement, and machine raters stay apart", async () => {
  const { context, id } = await coherenceStudy();
  const sheet = "Item;Cleo;bot\nS01;Discard;keep\ns02; keep ;keep\n";
  expect(await uploadLabels(context, id, sheet, { machine: ["bot"] })).toMatchObject({ added: 4 });
  expect(await decisionOf(context, id)).toMatchObject({
    counts: { annotators: 3, ratings: 10 },
    machine_raters: [{ annotator: "bot", shared_items: 2, percent_agreement: expect.closeTo(1 / 3, 12) }],
  });

  const revised =
    "item,annotator,question,label\ns02,cleo,decision,fix\ns02,cleo,Mode fits,TRUE\ns03,ann,decision,fix\n";
  const report = await uploadLabels(context, id, revised);
  expect(report).toMatchObject({
    added: 1,
    updated: 1,
    warnings: [expect.stringContaining("Left out 1 label")],
  });
  expect((await decisionOf(context, id)).counts.per_label).toEqual({ discard: 4, fix: 1, keep: 5 });
});

test("a file that does not fit the campaign is refused whole", async () => {
  const { context, id } = await coherenceStudy();
  const refusals = {
    "item,cleo\ns01,keep\ns99,keep\n": "outside.csv: line 3: the campaign has no item “s99”.",
    "item,cleo\ns01,keep\ns02,maybe\n": "line 3: “maybe” is not an option.",
    "item,cleo\ns01,yes\n": "line 2 does not say which question it answers.",
    "item,annotator,question,label\ns01,cleo,tone,yes\n": "does not ask “tone”",
    "item,annotator,label,rater_kind\ns01,ann,keep,machine\n": "“ann” is a person in this campaign.",
  };
  for (const [text, message] of Object.entries(refusals))
    await expect(uploadLabels(context, id, text)).rejects.toThrow(message);
  expect(await context.db.campaignMember.count()).toBe(2);
  expect(await uploadLabels(context, id, Object.keys(refusals)[0], { skip_unknown: true })).toMatchObject({
    added: 1,
  });

  const blank = (await downloadBlankSheet(context, { id })).text;
  expect(
    await uploadLabels(context, id, blank.replaceAll(",,decision,,", ",dora,decision,fix,")),
  ).toMatchObject({ added: 4, warnings: [] });
});

test("the paper's download names no one, and users' text stays text", async () => {
  const { context, id } = await coherenceStudy({
    name: "=1+1 \\input{secret} 100%",
    guidelines: "Read it all.",
  });
  await uploadLabels(context, id, "item,=bot_1\ns01,keep\n", { machine: "=bot_1" });
  const files = Object.fromEntries(
    Object.entries(unzipSync((await bundlePaper(context, { id })).bytes)).map(([path, bytes]) => [
      path,
      strFromU8(bytes),
    ]),
  );
  expect(files["guidelines/version-1.txt"]).toBe("Read it all.\n");
  expect(files["methods.txt"]).toContain(
    "covered all 4 scenarios, from the pool main. In all, 2 annotators judged",
  );
  expect(files["methods.txt"]).toContain("(ordinal, raw agreement 75.0%)");
  expect(files["methods.tex"]).toContain("Krippendorff's $\\alpha$");
  expect(files["tables/agreement.tex"]).toContain("\\textbackslash{}input\\{secret\\} 100\\%");
  expect(new Set(parse(files["labels.csv"], { columns: true }).map(({ annotator }) => annotator))).toEqual(
    new Set(["A1", "A2", "machine: =bot_1"]),
  );
  for (const [path, text] of Object.entries(files)) {
    expect(text, path).not.toMatch(/\b(ann|ben)\b/i);
    if (path.endsWith(".tex")) expect(text, path).not.toContain("\\input");
    if (path.endsWith(".csv"))
      expect(
        parse(text)
          .flat()
          .filter((cell) => /^[=+@]/.test(cell)),
        path,
      ).toEqual([]);
  }
});
