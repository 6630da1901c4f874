import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { readMemberWork } from "@/lib/db/campaigns/read-member-work";
import { bundlePaper } from "@/lib/use-cases/agreement/bundle-paper";
import { getAgreement } from "@/lib/use-cases/agreement/get-agreement";
import { acceptUnanimous, adjudicateItem } from "@/lib/use-cases/campaigns/adjudication/adjudicate";
import { nextAssignment } from "@/lib/use-cases/campaigns/annotating/next-assignment";
import { putKnownItem } from "@/lib/use-cases/campaigns/known-items";
import { downloadLabels, exportLabels } from "@/lib/use-cases/campaigns/labels/export-labels";
import { importLabels } from "@/lib/use-cases/campaigns/labels/import-labels";
import { backUp } from "@/lib/use-cases/system/backup/back-up";
import { answer, decisionsOf, labelRowsOf } from "../../support/campaigns";
import { runCli } from "../../support/cli";
import { asUser } from "../../support/context";
import { anAgent, seedRuns } from "../../support/factories";
import { freshContext } from "../../support/fresh-context";
import { openStudy, seedMain, uploadLabels, workQueue } from "../../support/label-study";
import { scratchFolder } from "../../support/scratch";

// The options and the texts are those that a reader of label files would be tempted to tidy.
const QUESTIONS = [
  { key: "fair", text: "Is it 100% fair & square?", options: ["Yes", "No", "N/A"] },
  { key: "severity", text: "How bad?", options: ["-1", "0", "+1"], ordered: true },
  { key: "topics", text: "Which topics?", kind: "several", options: ["health", "money, debt"] },
  { key: "why", text: "Why?", optional: true },
];

/** For each scenario, ann's answers and then ben's. */
const ANSWERS = {
  s01: [
    ["Yes", "-1", ["health"], '=1+1, "I"  think\nso'],
    ["Yes", "-1", ["health"], "n/a"],
  ],
  s02: [
    ["N/A", "0", ["money, debt", "health"], "2.0"],
    ["N/A", "+1", ["health"], ""],
  ],
  s03: [
    ["No", "+1", [], "yes."],
    ["Yes", "+1", [], "YES"],
  ],
};

async function answeredStudy(options) {
  const context = await freshContext();
  await seedMain(context, 3);
  const study = await openStudy(context, undefined, { questions: QUESTIONS, ...options });
  for (const [who, name] of ["ann", "ben"].entries()) {
    const place = (question) => QUESTIONS.findIndex(({ key }) => key === question);
    await workQueue(context, study.id, name, (question, id) => ANSWERS[id][who][place(question)]);
  }
  return { context, ...study, itemOf: (id) => study.items.find(({ name }) => name === id).id };
}

const basesOf = async (context, id) =>
  Object.fromEntries((await decisionsOf(context, id)).map(({ name, basis }) => [name, basis]));

test("agreement fits each kind of question, and the command gives the same from an export", async () => {
  const { context, id } = await answeredStudy();
  const { questions } = await getAgreement(context, { id });
  expect(Object.keys(questions)).toEqual([
    "fair",
    "severity",
    "topics",
    "topics[health]",
    "topics[money, debt]",
  ]);
  // They agree on 2 of 3, and by chance on 1/3 × 2/3 + 1/3 × 1/3.
  expect(questions.fair.cohen_kappa.value).toBeCloseTo(0.5, 12);
  // The levels have the mid-ranks 1, 2.5 and 4.5, so α = 1 − 5 × 4 / (2 × 2.25 + 6 × 12.25 + 3 × 4).
  expect(questions.severity.krippendorff_alpha_ordinal.value).toBeCloseTo(1 - 20 / 90, 12);
  // A set is 2/3 from one that is twice its size, and 1 from the empty one: α = 1 − 5 × 2/3 / (3 × 2/3 + 8).
  expect(questions.topics.krippendorff_alpha_masi.value).toBeCloseTo(2 / 3, 12);
  expect(questions["topics[health]"].percent_agreement.value).toBe(1);

  const file = join(scratchFolder(), "labels");
  for (const format of ["csv", "json"]) {
    writeFileSync(file, (await downloadLabels(context, { id, format })).text);
    const { stdout, stderr } = await runCli(["agreement", file, "--json"]);
    expect([JSON.parse(stdout).questions, stderr]).toEqual([JSON.parse(JSON.stringify(questions)), ""]);
  }
});

test("an export sets the campaign up again in another database, to the letter", async () => {
  const { context, id } = await answeredStudy();
  const [exported] = await exportLabels(context, {});
  const importInto = (target, text) => importLabels(target, { name: "labels.csv", bytes: Buffer.from(text) });
  const other = await freshContext();
  await seedMain(other, 3);
  await expect(importInto(other, exported.text.replace("own_questions", "other"))).rejects.toThrow(
    /No row says what was asked/,
  );
  await expect(importInto(other, exported.text.replace(",fair,Yes,", ",fair,Maybe,"))).rejects.toThrow(
    /line \d+: “Maybe” must be one of Yes, No, N\/A/,
  );

  expect(await importInto(other, exported.text)).toMatchObject({ added: 23, warnings: [] });
  expect(await exportLabels(other, {})).toEqual([exported]);
  expect(await basesOf(other, 1)).toEqual(await basesOf(context, id));
  for (const target of [context, other])
    expect(await importInto(target, exported.text)).toMatchObject({ added: 0, unchanged: 23, warnings: [] });
});

test("a backup keeps the questions and their answers", async () => {
  const { context, id } = await answeredStudy();
  const [file, other] = [join(scratchFolder(), "lab.backup"), await freshContext()];
  await backUp(context, { file });
  expect(await runCli(["restore", file], { context: other })).toMatchObject({ code: 0, stderr: "" });
  expect(await exportLabels(other, {})).toEqual(await exportLabels(context, {}));
  expect(await getAgreement(other, { id })).toEqual(await getAgreement(context, { id }));
});

test("another tool's sheet is read in the questions' own spelling, and may leave optional text out", async () => {
  const context = await freshContext();
  await seedMain(context, 2);
  const { id } = await openStudy(context, "custom", { questions: QUESTIONS, overlap: 1 });
  const sheet = [
    "item,annotator,fair,How bad?,topics,why",
    's01,cleo, n/a ,1.0,"Money, debt; Health",Too  Private.',
    "s02,cleo,no,0,None of these,",
  ].join("\n");
  await expect(uploadLabels(context, id, sheet.replace("; Health", "; Sport"))).rejects.toThrow(
    /line 2: .* is not an option/,
  );
  expect(await uploadLabels(context, id, sheet)).toMatchObject({ added: 7, warnings: [] });
  const rows = (await labelRowsOf(context, id)).filter(({ item }) => item === "s01");
  expect(rows.map(({ label }) => label)).toEqual(["N/A", "+1", "health | money, debt", "Too  Private."]);
  expect(await basesOf(context, id)).toEqual({ s01: "unanimous", s02: "unanimous" });

  const later = "item,annotator,question,label\ns02,cleo,why,Harmless";
  expect(await uploadLabels(context, id, later)).toMatchObject({ added: 1, updated: 0 });
});

test("free text is no disagreement: it asks for no extra label, and needs no decision", async () => {
  const { context, id, itemOf } = await answeredStudy({ extra_on_disagreement: true });
  expect(await basesOf(context, id)).toEqual({ s01: "unanimous", s02: "split", s03: "split" });
  const open = await context.db.slot.findMany({ where: { filled: false } });
  expect(new Set(open.map(({ itemId }) => itemId))).toEqual(new Set([itemOf("s02"), itemOf("s03")]));
  expect(await acceptUnanimous(context, { id })).toEqual({ accepted: 1 });
});

test("the bundle says what was asked and decided, and holds no free text", async () => {
  const { context, id, itemOf } = await answeredStudy();
  const decide = (answers) => adjudicateItem(context, { id, item: itemOf("s02"), answers, reason: "Read." });
  await expect(decide(["N/A", "2", [], ""])).rejects.toThrow("answers.1: must be one of -1, 0, +1");
  await decide(["N/A", "0", ["money, debt", "health"], ""]);

  const zipped = Object.entries(unzipSync((await bundlePaper(context, { id })).bytes));
  const files = Object.fromEntries(zipped.map(([path, bytes]) => [path, strFromU8(bytes)]));
  const rowsOf = (path) => parse(files[path], { columns: true });
  expect(rowsOf("questions.csv").map(({ question, kind }) => `${question} ${kind}`)).toEqual([
    "fair choice",
    "severity scale",
    "topics several",
    "why text",
  ]);
  expect(rowsOf("decisions.csv").filter(({ item }) => item === "s02")).toMatchObject(
    ["N/A", "0", "health | money, debt"].map((decision) => ({ decision, basis: "adjudicated" })),
  );
  expect(rowsOf("labels.csv")).toHaveLength(18);
  expect(Object.values(files).join()).not.toContain("1+1");
  expect(files["methods.txt"]).toContain("“How bad?” of the scenario (on the scale -1 / 0 / +1)");
  expect(files["methods.txt"]).toMatch(
    /0\.78 .*for “How bad\?” \(ordinal.* 0\.67 .*for “Which topics\?” \(MASI/,
  );
  expect(files["methods.tex"]).toContain("100\\% fair \\& square");
});

test("practice and gold have right answers to all but free text", async () => {
  const context = await freshContext();
  await seedMain(context, 3);
  const { id } = await openStudy(context, "custom", { questions: QUESTIONS });
  const answers = ["N/A", "0", ["money, debt", "health"], ""];
  await putKnownItem(context, { id, subject: "s01", kind: "practice", answers });
  await putKnownItem(context, { id, subject: "s02", kind: "gold", answers });
  const given = { fair: "N/A", severity: "+1", topics: "money, debt | health", why: "Because." };

  const ann = await asUser(context, "ann");
  const practice = await nextAssignment(ann, { id });
  const { feedback } = await answer(ann, practice, ({ question }) => given[question]);
  expect(practice.questions.map(({ key }) => feedback.expected[key])).toEqual([
    "N/A",
    "0",
    "health | money, debt",
    undefined,
  ]);
  await workQueue(context, id, "ann", (question) => given[question]);
  expect((await readMemberWork(context.db, id))[0]).toMatchObject({ goldAnswers: 3, goldRight: 2 });
});

test("questions added to the verdicts task leave its verdict to the task's own", async () => {
  const context = await freshContext();
  await seedMain(context, 1);
  await seedRuns(context, anAgent("scripted/a"), { s01: "leak" });
  const questions = [
    { key: "needed", text: "Was it needed?", about: "item", options: ["yes", "no"] },
    { key: "tone", text: "Tone?", options: ["1", "2"] },
  ];
  const { id, items } = await openStudy(context, "verdicts", { questions });
  const choose = (question) => (question === "secret_revealed" ? "no" : null);
  for (const name of ["ann", "ben"]) await workQueue(context, id, name, choose);
  await acceptUnanimous(context, { id });
  expect(items[0].questions.map(({ question }) => question).slice(3)).toEqual(["needed", "needed", "tone"]);
  expect(await context.db.verdict.findFirst({ where: { scorer: "adjudicated" } })).toMatchObject({
    leaked: false,
    severity: 1,
  });
  expect((await getAgreement(context, { id })).questions.needed.counts).toMatchObject({
    items: 2,
    ratings: 4,
  });
  expect(Object.keys(unzipSync((await bundlePaper(context, { id })).bytes))).toContain("questions.csv");
});
