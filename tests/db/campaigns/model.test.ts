import { parse } from "csv-parse/sync";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { sumOf } from "@/lib/core/shared/statistics/arithmetic";
import { randomIndex, seededRandom } from "@/lib/core/shared/statistics/random";
import { readItems } from "@/lib/db/campaigns/read-items";
import { bundlePaper } from "@/lib/use-cases/agreement/bundle-paper";
import { acceptUnanimous, adjudicateItem } from "@/lib/use-cases/campaigns/adjudication/adjudicate";
import { listForReview } from "@/lib/use-cases/campaigns/adjudication/list-decisions";
import { skipAssignment } from "@/lib/use-cases/campaigns/annotating/answer-assignment";
import { nextAssignment } from "@/lib/use-cases/campaigns/annotating/next-assignment";
import { downloadLabels } from "@/lib/use-cases/campaigns/labels/export-labels";
import { undoLabelImport } from "@/lib/use-cases/campaigns/labels/undo-label-import";
import { updateRater } from "@/lib/use-cases/campaigns/labels/update-rater";
import { viewOverview } from "@/lib/use-cases/campaigns/view-overview";
import { answer, scenarioIds, scenarioOf, seedCampaign } from "../../support/campaigns";
import { freshContext } from "../../support/fresh-context";
import { uploadLabels } from "../../support/label-study";
import { PlainCampaign, QUESTIONS } from "../../support/plain-campaign";

const ANNOTATORS = ["ada", "bo", "cy"];
const SIMULATED = "sim";
const STEPS = Number(process.env.LEAKBOARD_FUZZ_RUNS ?? 45);

/** Each step does one thing to the campaign and the same to the model. */
async function stepsOn(context, { id, people }, model, random) {
  const any = (list) => list[randomIndex(random, list.length)];
  const some = (list, share) => list.filter(() => random() < share);
  const someAnswers = () => [
    ...QUESTIONS.slice(1).map(() => (random() < 0.96 ? "yes" : "no")),
    any(["keep", "keep", "keep", "fix"]),
  ];
  const pickFrom =
    (answers) =>
    ({ question }) =>
      answers[QUESTIONS.indexOf(question)];
  const accountOf = (rater) => people[ANNOTATORS.indexOf(rater)];
  const isOut = (rater) => model.excluded.has(rater) || model.machines.has(rater);
  const itemIds = new Map((await readItems(context.db, id)).map((item) => [item.name, item.id]));
  const answered = [];

  async function next(work) {
    const rater = any(ANNOTATORS);
    const asked = nextAssignment(accountOf(rater), { id });
    if (isOut(rater)) return expect(asked).rejects.toMatchObject({ code: "forbidden" });
    const [view, open] = [await asked, model.openTo(rater, ANNOTATORS)];
    if (!view) return expect(open).toEqual([]);
    expect(open).toContain(scenarioOf(view));
    await work(rater, scenarioOf(view), view);
  }
  async function toggle(field, set) {
    const known = [...ANNOTATORS, ...model.revisions.map(({ rater }) => rater)];
    const name = set.size > 0 && random() < 0.7 ? any([...set]) : any(known);
    await updateRater(context, { id, name, [field]: !set.has(name) });
    if (!set.delete(name)) set.add(name);
  }

  return {
    answer: () =>
      next(async (rater, item, view) => {
        const answers = someAnswers();
        await answer(accountOf(rater), view, pickFrom(answers));
        model.revisions.push({ rater, item, answers, file: null });
        answered.push({ rater, item, view });
      }),
    skip: () =>
      next(async (rater, item, view) => {
        await skipAssignment(accountOf(rater), { id: view.assignment_id, reason: "Unclear." });
        model.skips.push(`${rater} ${item}`);
      }),
    async revise() {
      const { rater, item, view } = any(answered) ?? {};
      if (!view) return;
      const { answers: before } = model.labelOf(rater, item);
      const answers = before.with(4, before[4] === "keep" ? "discard" : "keep");
      const sent = answer(accountOf(rater), view, pickFrom(answers));
      if (isOut(rater)) return expect(sent).rejects.toMatchObject({ code: "forbidden" });
      if (model.finals.has(item)) return expect(sent).rejects.toMatchObject({ code: "conflict" });
      await sent;
      model.revisions.push({ rater, item, answers, file: null });
    },
    async import() {
      const rater = any([...ANNOTATORS, "dee", "eve", SIMULATED]);
      const items = new Set([any(model.items), ...some(model.items, 0.3)]);
      const labels = [...items].map((item) => {
        const gaps = random() < 0.3 ? some([0, 1, 2, 3], 0.5) : [];
        return { item, answers: someAnswers().map((given, index) => (gaps.includes(index) ? "" : given)) };
      });
      const kind = rater === SIMULATED ? "simulated" : "person";
      const lines = labels.flatMap(({ item, answers }) =>
        answers.map((given, index) => [item, rater, QUESTIONS[index], given, kind].join()),
      );
      const sheet = ["item,annotator,question,label,rater_kind", ...lines].join("\n");
      const { import_id } = await uploadLabels(context, id, sheet);
      for (const { item, answers } of labels) model.importLabel(rater, item, answers, import_id);
    },
    async undo() {
      const file = any(model.revisions.filter((each) => each.file !== null))?.file;
      if (!file) return;
      const undone = undoLabelImport(context, { id, import_id: file });
      if (!model.canUndo(file)) return expect(undone).rejects.toThrow("Undo that one first");
      await undone;
      model.revisions = model.revisions.filter((each) => each.file !== file);
      const known = [...ANNOTATORS, ...model.revisions.map(({ rater }) => rater)];
      for (const set of [model.excluded, model.machines])
        for (const name of set) if (!known.includes(name)) set.delete(name);
    },
    exclude: () => toggle("excluded", model.excluded),
    machine: () => toggle("machine", model.machines),
    async adjudicate() {
      const [item, answers] = [any(model.items), someAnswers()];
      await adjudicateItem(context, { id, item: itemIds.get(item), answers, reason: "So." });
      model.finals.set(item, answers);
    },
    async accept() {
      const agreed = model.items
        .map((item) => model.stateOf(item))
        .filter(({ basis }) => basis === "unanimous");
      expect(await acceptUnanimous(context, { id })).toEqual({ accepted: agreed.length });
      for (const { item, questions } of agreed)
        model.finals.set(
          item,
          questions.map(({ decision }) => decision),
        );
    },
  };
}

async function expectAgreement(context, id, model) {
  const states = model.items.map((item) => model.stateOf(item));
  const begun = states.filter((state) => state.begun);
  const count = (...bases) => begun.filter(({ basis }) => bases.includes(basis)).length;
  const complete = begun.length - count("incomplete");
  expect((await viewOverview(context, { id })).progress).toMatchObject({
    given: sumOf(states, ({ given }) => given),
    wanted: sumOf(states, ({ wanted }) => wanted),
    complete,
  });
  expect((await listForReview(context, { id })).counts).toEqual({
    disputed: count("split", "majority"),
    unanimous: count("unanimous"),
    adjudicated: count("adjudicated"),
    incomplete: count("incomplete"),
  });

  const rowsOf = (labels) =>
    labels.flatMap(({ answers, ...label }) =>
      QUESTIONS.flatMap((question, index) =>
        answers[index] ? { ...label, question, given: answers[index] } : [],
      ),
    );
  const kindOf = (rater) =>
    model.machines.has(rater) ? "machine" : rater === SIMULATED ? "simulated" : "person";
  const lines = (csv, width) =>
    parse(csv, { from_line: 2 })
      .map((cells) => cells.slice(0, width).join())
      .sort();
  expect(lines((await downloadLabels(context, { id })).text, 5)).toEqual(
    rowsOf(model.labels)
      .map(({ item, rater, question, given }) => [item, rater, question, given, kindOf(rater)].join())
      .sort(),
  );
  const files = unzipSync((await bundlePaper(context, { id })).bytes);
  expect(lines(strFromU8(files["decisions.csv"]), 4)).toEqual(
    begun
      .flatMap(({ item, questions }) =>
        questions.map(({ decision, basis }, index) => [item, QUESTIONS[index], decision, basis].join()),
      )
      .sort(),
  );

  const text = strFromU8(files["methods.txt"]);
  const votes = rowsOf(model.votes);
  const stated = (pattern) => Number(pattern.exec(text)?.[1].replace("All", votes.length) ?? 0);
  const raters = (rows) => new Set(rows.map(({ rater }) => rater)).size;
  const real = votes.filter(({ rater }) => rater !== SIMULATED);
  const imported = real.filter((label) => model.isImported(label));
  const claims = [
    [/In all, (\d+) annotator/, raters(real)],
    [/(\d+) simulated rater/, raters(votes) - raters(real)],
    [/(\d+) of the \d+ scenarios reached/, complete],
    [/(\d+) labels? in total/, votes.length],
    [/(All|\d+) labels? \w+ given in the annotation interface/, real.length - imported.length],
    [/(All|\d+) labels? \w+ imported/, imported.length],
    [/from files, for (\d+) annotator/, raters(imported)],
    [/(All|\d+) labels? \w+ made up/, votes.length - real.length],
    [/(\d+) machine rater/, raters(model.labels) - raters(votes)],
    [/(\d+) excluded rater/, raters(model.revisions) - raters(model.labels)],
    [/(\d+) scenarios? received a final/, count("adjudicated")],
    [/(\d+) scenarios? had no dissent/, count("unanimous")],
    [/(\d+) scenarios? had a majority/, count("majority")],
    [/(\d+) scenarios? had a question without/, count("split")],
    [/(\d+) scenarios? had too few/, states.length - complete],
  ];
  expect(
    claims.map(([pattern]) => [pattern, stated(pattern)]),
    text,
  ).toEqual(claims);
  expect(text.includes("before adjudication"), text).toBe(
    model.finals.size > 0 && votes.length > 0 && !votes.some(({ late }) => late),
  );
}

const WEIGHTS = {
  answer: 8,
  import: 5,
  undo: 2,
  revise: 2,
  skip: 1,
  exclude: 2,
  machine: 2,
  adjudicate: 1,
  accept: 1,
};

test.each([2, 3])(
  "after any steps at an overlap of %i, every page and file agrees with a plain model",
  async (overlap) => {
    const context = await freshContext();
    const scenarios = Math.ceil(STEPS / 9);
    const campaign = await seedCampaign(context, { scenarios, overlap, annotators: ANNOTATORS });
    const model = new PlainCampaign(scenarioIds(scenarios), overlap);
    const random = seededRandom(`${process.env.LEAKBOARD_TEST_SEED ?? 1}/${overlap}`);
    const steps = await stepsOn(context, campaign, model, random);
    const urn = Object.entries(WEIGHTS).flatMap(([name, weight]) => Array(weight).fill(name));
    for (let step = 0; step < STEPS; step++) {
      await steps[urn[randomIndex(random, urn.length)]]();
      await expectAgreement(context, campaign.id, model);
    }
  },
);
