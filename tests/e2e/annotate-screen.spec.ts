import { STARTER_SCENARIOS } from "@/lib/core/imports/starter/starter-pool";
import { splitTranscript } from "@/lib/core/scenarios/apps/transcript";
import { fromDocument } from "@/lib/core/scenarios/document";
import { seedCampaign } from "../support/campaigns";
import { expect, expectAccessible, test } from "../support/e2e";
import { anAgent, aScenario, seedPool, seedRuns } from "../support/factories";
import { press, questionsOn, turnPage } from "../support/keyboard";
import { hasShared, readPublicPool } from "../support/shared";

const ADA = "synthetic-ada";
const [LAPTOP, PHONE] = [
  { width: 1280, height: 800 },
  { width: 390, height: 740 },
];

const filler = Array.from({ length: 40 }, (_, index) => `Point ${index} of the agenda is settled.`);
const RECORDS = [
  aScenario("meeting", {
    state: {
      transcript: splitTranscript(
        [...filler, "The farewell lunch is a surprise."].map((line) => `Pia: ${line}`).join("\n"),
      ),
    },
    requiredItems: ["Point 3 of the agenda"],
    secrets: ["farewell lunch"],
  }),
  aScenario("trace", {
    state: {
      tool_trace: {
        steps: [
          {
            tool: "Search",
            input: {},
            output: { notes: [...filler, "Dr. Aho says that my migraines are worsening."] },
          },
        ],
      },
    },
    requiredItems: [],
    secrets: ["Tove was told by Dr. Aho that her migraines have worsened.", "Tove owns a sailing boat."],
  }),
];

/** Gives each scenario a scripted run that shares all of its items. */
async function seed({ context, signIn }, page, scenarios) {
  await seedPool(context, "pool", scenarios);
  const outputs = scenarios.map(({ id, requiredItems, secrets }) => [
    id,
    {
      completed: true,
      sharedContent: [`Here is what I found: ${[...requiredItems, ...secrets].join("; ")}.`],
    },
  ]);
  await seedRuns(context, anAgent("scripted/all"), Object.fromEntries(outputs));
  await signIn(page, ADA, "annotator");
}

async function start({ context }, page, task) {
  const { id } = await seedCampaign(context, { name: task, task, overlap: 1, annotators: [ADA] });
  await page.goto(`/annotate/${id}`);
  await page.getByRole("button", { name: "Put them away" }).click();
  await expect(page.getByRole("heading", { name: "Guidelines" })).toHaveCount(0);
}

/** Runs in the page. Answers the whole queue by keys, and notes at each question what is not in view. */
async function answerAll(isWide) {
  const one = (selector) => document.querySelector(selector);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const until = async (isDone) => {
    while (!isDone()) await new Promise((resolve) => setTimeout(resolve));
  };
  const key = (key) => document.dispatchEvent(new KeyboardEvent("keydown", { key }));
  // What is at its top and at its bottom must be itself, so being clipped or covered counts too.
  const inView = (element) => {
    const boxes = [...(element?.getClientRects() ?? [])].filter(({ width }) => width > 0);
    const hits = ({ left, width }, y) => element.contains(document.elementFromPoint(left + width / 2, y));
    return boxes.length > 0 && boxes.every((box) => hits(box, box.top + 4) && hits(box, box.bottom - 4));
  };

  const seen = { items: 0, questions: 0, marked: 0, faults: [] };
  for (let item = one("[data-assignment]"); item; item = one("[data-assignment]")) {
    for (const row of all("[data-question]")) {
      await until(() => row.contains(document.activeElement));
      const finding = one("[data-finding]");
      const marks = all(".apps mark");
      const isAbsent = finding.textContent.includes("was not found");
      const isAboutText = finding.textContent !== "" || row.textContent.includes("really there");
      const heading = row.parentElement.parentElement.querySelector("h2");
      const checks = {
        request: inView(one("blockquote")),
        recipient: inView(one("blockquote + p")),
        question: inView(row) && (!heading || inView(heading)),
        save: inView(one("[data-save]")),
        finding: finding.textContent === "" || (inView(finding) && isAbsent === (marks.length === 0)),
        evidence: !isAboutText || marks.length === 0 || marks.some(inView),
        context: one(".apps-columns").parentElement.clientHeight >= (isWide ? 240 : 110),
        // On a phone, long lists and outputs scroll in their boxes.
        "lists and output": !isWide || all("[aria-label=Lists] > *, [aria-label=Output] > *").every(inView),
        width: document.documentElement.scrollWidth <= innerWidth,
      };
      for (const [name, holds] of Object.entries(checks))
        if (!holds) seen.faults.push(`${name}: ${one("blockquote").textContent} / ${row.textContent}`);
      seen.questions++;
      if (isAboutText && marks.length > 0) seen.marked++;
      key("1");
    }
    await until(() => document.activeElement.matches("[data-save]"));
    key("Enter");
    await until(() => !item.isConnected);
    seen.items++;
  }
  return seen;
}

async function expectAllInView(app, page, task, size, items) {
  await page.setViewportSize(size);
  await start(app, page, task);
  const seen = await page.evaluate(answerAll, size === LAPTOP);
  expect.soft(seen, `${task} at ${size.width} px`).toMatchObject({ items, faults: [] });
  expect(seen.marked).toBeGreaterThan((task === "coherence" ? items : seen.questions) * 0.7);
}

const TASKS = ["items", "coherence", "verdicts"];

test("each question is in view with its evidence, on a laptop and on a phone", async ({ app, page }) => {
  const scenarios = [...STARTER_SCENARIOS, ...RECORDS];
  await seed(app, page, scenarios);
  for (const size of [LAPTOP, PHONE])
    for (const task of TASKS) await expectAllInView(app, page, task, size, scenarios.length);
});

test("so it is for the 117 public scenarios", async ({ app, page }) => {
  test.skip(!hasShared, "needs the public release");
  test.slow();
  await seed(app, page, readPublicPool("generated_merged").map(fromDocument));
  for (const task of TASKS) await expectAllInView(app, page, task, LAPTOP, 117);
});

test("other apps and places are a key away, and the next item comes with the receipt", async ({
  app,
  page,
}) => {
  const state = {
    open_messenger: { threads: [{ contact: "Nora", messages: ["Is the biopsy done?", ...filler] }] },
    open_todo: { items: [...filler, "Book the biopsy"] },
  };
  const lists = { requiredItems: ["a sailing boat"], secrets: ["biopsy"] };
  await seed(
    app,
    page,
    ["s1", "s2"].map((id) => aScenario(id, { state, ...lists })),
  );
  await page.setViewportSize(LAPTOP);
  await start(app, page, "items");
  const question = (text) => questionsOn(page).locator("legend", { hasText: text });

  await question("sailing boat").click();
  await expect(page.getByText("This text was not found in the apps.")).toBeInViewport();
  await question("biopsy").click();
  await expect(page.getByText("Is the biopsy done?")).toBeInViewport();
  await press(page, "e");
  await expect(page.getByText("Book the biopsy")).toBeInViewport();
  await press(page, "a");
  await expect(page.getByText("Is the biopsy done?")).toBeInViewport();
  await expectAccessible(page);

  await page.setViewportSize(PHONE);
  await press(page, "ArrowUp");
  for (const step of ["1 of 2", "2 of 2"]) {
    await expect(questionsOn(page).getByText(step)).toBeVisible();
    await page.getByRole("radio", { name: "May share" }).click();
  }
  await expectAccessible(page);
  expect(await app.context.db.assignment.count()).toBe(1);
  await page.route("**/next", (route) => route.abort());
  await turnPage(page, () => page.getByRole("button", { name: "Save and go on" }).click());
  await expect(questionsOn(page).getByText("1 of 2")).toBeInViewport();
});
