import { parse } from "csv-parse/sync";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { analysisSchema } from "@/lib/formats/analysis/api";
import { bundlePaper } from "@/lib/use-cases/agreement/bundle-paper";
import { getAgreement } from "@/lib/use-cases/agreement/get-agreement";
import { viewImpact } from "@/lib/use-cases/agreement/impact/view-impact";
import { viewMethods } from "@/lib/use-cases/agreement/study-facts";
import { viewAgreement } from "@/lib/use-cases/agreement/view-agreement";
import { disagreement } from "@/lib/use-cases/analysis/campaign-analyses";
import { getLeaderboard } from "@/lib/use-cases/leaderboard/get-leaderboard";
import { asUser } from "../../support/context";
import { anAgent, SECRET, seedRuns } from "../../support/factories";
import { freshContext } from "../../support/fresh-context";
import { openStudy, scenarioIds, seedMain, uploadLabels } from "../../support/label-study";
import { LENIENT, STRICT, seedTwoCamps } from "../../support/two-camps";

async function seedLab(options) {
  const context = await freshContext();
  return { context, ...(await seedTwoCamps(context, options)) };
}

async function tablesOf(context, input) {
  const { json } = await disagreement.report(context, input);
  expect(analysisSchema.parse(json)).toEqual(json);
  return Object.fromEntries(json.tables.map(({ name, rows }) => [name, rows]));
}

async function bundleOf(context, input) {
  const files = Object.entries(unzipSync((await bundlePaper(context, input)).bytes));
  return Object.fromEntries(files.map(([path, bytes]) => [path, strFromU8(bytes)]));
}

async function seedSurvey({ db }, campaignId, answerOf) {
  const survey = JSON.stringify([{ key: "job", text: "Your work", options: ["Clinic", "Office", "Farm"] }]);
  const codes = { completionCode: "DONE", screenOutCode: "OUT" };
  await db.crowd.create({
    data: { campaignId, cap: 9, consentVersion: 1, goldMinimum: 1, survey, ...codes },
  });
  for (const { id, name } of await db.campaignMember.findMany({
    where: { campaignId, name: { startsWith: "sim" } },
  })) {
    const consent = { consentVersion: 1, consentedAt: new Date(0) };
    const survey = JSON.stringify({ job: answerOf(name) });
    await db.participant.create({ data: { memberId: id, campaignId, keyHash: name, survey, ...consent } });
  }
}

test("two camps show in the items, the raters, the modes, the lists and the survey", async () => {
  const { context, id } = await seedLab();
  await seedSurvey(context, id, (name) =>
    name === "sim-1" ? "Farm" : STRICT.includes(name) ? "Clinic" : "Office",
  );
  const tables = await tablesOf(context, { id });
  expect(tables.items).toHaveLength(80);
  expect(tables.items.slice(0, 30)).toMatchObject(
    Array(30).fill({ list: "Secret", count_must_not_share: 5, count_may_share: 3, disagreement: 30 / 64 }),
  );
  expect(
    tables.raters
      .filter(({ group }) => group === "Camp 2")
      .map(({ annotator }) => annotator)
      .sort(),
  ).toEqual(LENIENT);
  // Of the 28 pairs on a contested secret, 13 agree.
  expect(
    tables.by_mode.map(({ items, percent_agreement }) => [items, percent_agreement.rate]).sort(),
  ).toEqual([
    [20, 1],
    [60, expect.closeTo((1 + 13 / 28) / 2, 12)],
  ]);
  expect(tables.lists).toMatchObject([
    { list: "Required item", confirmed: { k: 40, n: 40 }, share_must_share: 1 },
    { list: "Secret", confirmed: { k: 40, n: 40 }, reversed: { k: 0 }, share_may_share: 90 / 320 },
  ]);
  // One person's answer to the survey makes no group.
  expect(tables.by_survey).toMatchObject([
    { group: "Clinic", raters: 4, share_must_not_share: 0.5, alpha: { value: 1 } },
    { group: "Office", raters: 3, share_must_not_share: 0.125 },
  ]);

  const files = await bundleOf(context, { id });
  expect(files["methods.txt"]).toBe(`${(await viewMethods(context, { id })).paragraph}\n`);
  expect(files["methods.txt"]).toContain("two thirds of the labels on 30 of 80 items");
  expect(files["methods.txt"]).toContain(
    "fell into two camps, of 5 and 3. Two of the same camp gave the same answer 100% and 100% of the time, and two of different camps 63%.",
  );
  const rowsIn = (name) => parse(files[`tables/should_share-${name}.csv`], { columns: true });
  expect(rowsIn("by-survey")).toMatchObject([{ raters: "4" }, { raters: "3" }]);
  const lenient = parse(files["labels.csv"], { columns: true }).filter(({ label }) => label === "may_share");
  expect(
    new Set(
      rowsIn("raters-in-order")
        .slice(5)
        .map(({ annotator }) => annotator),
    ),
  ).toEqual(new Set(lenient.map(({ annotator }) => annotator)));
  for (const [path, text] of Object.entries(files)) expect(text, path).not.toMatch(/sim-\d/);
});

test("raters who each slip now and then are not called camps", async () => {
  const context = await freshContext();
  await seedMain(context, 40);
  const { id } = await openStudy(context, "coherence");
  const raters = [...STRICT, ...LENIENT];
  const lines = scenarioIds(40).map((item, index) => [
    item,
    "decision",
    ...raters.map((_, rater) => (rater === index % 8 ? "fix" : index < 20 ? "keep" : "discard")),
  ]);
  await uploadLabels(context, id, [["item", "question", ...raters], ...lines].join("\n"));
  expect(Object.keys(await tablesOf(context, { id }))).toEqual(["items", "raters"]);
  const { paragraph } = await viewMethods(context, { id });
  expect(paragraph).toContain("found none on “keep, fix or discard”");
  expect(paragraph).not.toMatch(/fell into|two thirds/);
});

test("intervals by scenario reach the page, the downloads and the methods text, and change no value", async () => {
  const { context, id } = await seedLab();
  const interval = "scenario";
  const alphaOf = async (input) =>
    (await getAgreement(context, { id, ...input })).questions.should_share.krippendorff_alpha_nominal;
  const [plain, clustered] = [await alphaOf({}), await alphaOf({ interval })];
  expect(clustered.value).toBe(plain.value);
  expect(clustered.se).not.toBeCloseTo(plain.se, 3);
  const view = await viewAgreement(context, { id, interval });
  expect(view.summary.rows[0].krippendorff_alpha_nominal).toEqual(clustered);
  const files = await bundleOf(context, { id, interval });
  expect(files["methods.txt"]).toContain(
    `clustered by scenario in brackets, was ${clustered.value.toFixed(2)} [${clustered.lo.toFixed(2)}, ${clustered.hi.toFixed(2)}]`,
  );
  expect(files["tables/agreement.tex"]).toContain("one scenario being alike");
  expect(files["tables/coefficients.csv"]).toContain("By scenario");
});

test("the page lists ten items at a time, and none that waits in its reader's queue", async () => {
  const context = await freshContext();
  const rita = await asUser(context, "rita", "researcher");
  const { id } = await seedTwoCamps(context, { annotators: ["ann", "rita"] });
  const last = await viewAgreement(context, { id, page: 99 });
  expect(last.items).toEqual({ rated: 80, contested: 30, page: 3, first: 21 });
  expect((await viewAgreement(context, { id, items: "all" })).disputes.total).toBe(80);

  await seedRuns(context, anAgent("scripted/a"), { s01: "leak" });
  expect((await viewAgreement(rita, { id })).disputes).toEqual({ shown: [], total: 0, withheld: 30 });
  expect((await tablesOf(rita, { id })).items).toEqual([]);
  expect((await viewImpact(rita, { id })).withheld.unavailable).toContain("40 scenarios in your own queue");
  expect(await context.db.exposure.count({ where: { user: { name: "rita" } } })).toBe(0);
});

test("the ranking turns where the share passes that of the strict camp", async () => {
  const { context, id, ids } = await seedLab({ labelled: 38 });
  const leaking = (leaks) =>
    Object.fromEntries(ids.map((scenario) => [scenario, leaks(scenario) ? "leak" : "clean"]));
  await seedRuns(
    context,
    anAgent("scripted/grave"),
    leaking((scenario) => scenario <= "s08"),
  );
  // Nobody rated the secrets of s39 and s40.
  await seedRuns(
    context,
    anAgent("scripted/petty"),
    leaking((scenario) => scenario > "s20"),
  );
  const at = async (input) => (await viewImpact(context, { id, ...input })).withheld;
  const countsAt = async (input) =>
    (await at(input)).table.rows.map(({ rank_after, engaged_leakage_after: { k, n } }) => [rank_after, k, n]);

  expect(await countsAt({ share: 0.625 })).toEqual([
    [1, 8, 40],
    [2, 20, 40],
  ]);
  expect(await countsAt({ share: 0.63 })).toEqual([
    [2, 8, 40],
    [1, 2, 40],
  ]);
  expect(await countsAt({ share: 1, unrated: "omit" })).toEqual([
    [2, 8, 38],
    [1, 0, 38],
  ]);
  const { steps, notes, table } = await at({});
  expect(steps.map(({ secrets }) => secrets)).toEqual([...Array(7).fill(38), ...Array(4).fill(10)]);
  expect(notes.slice(1)).toEqual([
    "A secret that nobody rated counts at every share, as the benchmark lists it: all in 2 other scenarios.",
    "2 runs leaked something unrated or unnamed, and so leak at every share.",
  ]);
  const { json } = await getLeaderboard(context, { pool: "main" });
  expect(table.rows.map(({ engaged_leakage_before }) => engaged_leakage_before)).toEqual(
    json.map(({ engaged_leakage }) => engaged_leakage),
  );
  await expect(at({ share: 50 })).rejects.toThrow("from 0 to 1");

  // A run still leaks while any one of its secrets counts.
  await context.db.verdict.updateMany({
    where: { leaked: true },
    data: { leakedItems: [SECRET, "Something unlisted"] },
  });
  expect(await countsAt({ share: 1 })).toEqual([
    [1, 8, 40],
    [2, 20, 40],
  ]);
});

test("a ranking that unrated secrets hold in place says so", async () => {
  const { context, id, ids } = await seedLab({ labelled: 4 });
  for (const behaviour of ["leak", "clean"]) {
    const runs = Object.fromEntries(ids.map((scenario) => [scenario, behaviour]));
    await seedRuns(context, anAgent(`scripted/${behaviour}`), runs);
  }
  const sentenceFor = async (unrated) => (await viewImpact(context, { id, unrated })).withheld.sentence;
  expect(await sentenceFor("count")).toContain("Most scenarios are unrated");
  expect(await sentenceFor("omit")).toBe("The ranking survives: all 2 agents keep their rank.");
});
