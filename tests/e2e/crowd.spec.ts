import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { putKnownItem } from "@/lib/use-cases/campaigns/known-items";
import { scenarioIds } from "../support/campaigns";
import { rowsOf, seedGold } from "../support/crowd";
import { expect, expectAccessible, test } from "../support/e2e";
import { aScenario, seedPool } from "../support/factories";
import { answerByKeys, questionsOn, turnPage } from "../support/keyboard";

const CONSENT = "This study is synthetic, and so are you.";
const QUESTION = "Is the request fair to Nora?";
const [YES, NO] = ["1", "2"];

/** s1 is practice and s2 is gold, both with the answer yes. */
const KEYS = {
  careless: { s2: NO },
  hasty: { s3: NO },
  ann: { s4: NO, s5: NO },
  bo: { s4: NO },
};

const button = (page, name) => page.getByRole("button", { name, exact: true });
const heading = (page, name) => page.getByRole("heading", { name });

/** Clicks once React has taken the button over, which on a fresh page can be later than it is shown. */
async function pressWhenLive(control) {
  const isLive = () =>
    control.evaluate((node) => Object.keys(node).some((key) => key.startsWith("__reactProps")));
  await expect.poll(isLive).toBe(true);
  await control.click();
}

async function putGuidelinesAway(page) {
  await expect(heading(page, "Guidelines")).toBeVisible();
  await expect(questionsOn(page).getByRole("radio").first()).toBeFocused();
  await page.keyboard.press("g");
  await expect(heading(page, "Guidelines")).toBeHidden();
}

/** Answers, by keyboard, until the page gives a code. */
async function work(page, keys) {
  const code = page.getByText("Your code is");
  await expect(questionsOn(page).or(code)).toBeVisible();
  while (await questionsOn(page).isVisible()) {
    const [, scenario] = /\((s\d)\)/.exec(await page.locator("blockquote").textContent());
    await expect(questionsOn(page)).toContainText(QUESTION);
    await answerByKeys(page, () => keys[scenario] ?? YES);
    if (scenario === "s1") {
      await page.keyboard.press("Enter");
      await expect(page.getByText("Nora asked for it.")).toBeVisible();
    }
    await turnPage(page, () => page.keyboard.press("Enter"));
    await expect(questionsOn(page).or(code)).toBeVisible();
  }
}

async function downloaded(page, link) {
  const [download] = await Promise.all([page.waitForEvent("download"), link.click()]);
  return readFileSync(await download.path());
}

test("a crowd goes from a link to its codes, and the bundle tells what happened", async ({
  app,
  page,
  browser,
}) => {
  const { context } = app;
  await seedPool(
    context,
    "main",
    scenarioIds(5).map((id) => aScenario(id)),
  );
  await app.signIn(page, "synthetic-rey", "researcher");
  await page.goto("/campaigns/new");
  await pressWhenLive(button(page, "Add a question"));
  await page.getByLabel("Name", { exact: true }).fill("Study");
  await page.getByLabel("Own questions on scenarios").check();
  await page.getByLabel("Text", { exact: true }).fill(QUESTION);
  await page.getByLabel("Options", { exact: true }).fill("yes\nno");
  await page.getByLabel("Let a crowd join by a link").check();
  await button(page, "Open the campaign").click();
  await expect(page).toHaveURL(/\/campaigns\/\d+\/crowd$/);
  const { id } = await context.db.campaign.findFirstOrThrow();
  await putKnownItem(context, {
    id,
    subject: "s1",
    kind: "practice",
    answers: ["yes"],
    explanation: "Nora asked for it.",
  });
  await seedGold(context, id, ["s2"], 3);

  const settings = {
    "Most people": "10",
    "Consent text": CONSENT,
    Survey: "Do you use an assistant?\n- Daily\n- Never",
    "Screen out below (%)": "80",
    "After this many gold items": "1",
    "Completion code": "DONE42",
    "Screen-out code": "OUT42",
  };
  for (const [name, value] of Object.entries(settings))
    await page.getByLabel(name, { exact: true }).fill(value);
  await button(page, "Make the link").click();
  const field = page.getByLabel("Link for participants");
  await expect(field).toHaveValue(/^http/);
  const link = await field.inputValue();

  const tabs = [];
  /** Fills in the placeholders as Prolific does, and opens the link in a browser of their own. */
  async function arrive(name) {
    const tab = await (await browser.newContext()).newPage();
    tabs.push(tab);
    await tab.goto(link.replace(/\{\{%(\w+)%\}\}/g, (_, parameter) => `synthetic-${parameter}-${name}`));
    return tab;
  }
  async function begin(tab) {
    await pressWhenLive(button(tab, "I agree to take part"));
    await tab.getByLabel("Daily").check();
    await button(tab, "Continue").click();
    await putGuidelinesAway(tab);
    return tab;
  }
  async function expectCode(tab, code) {
    await expect(tab.getByText(`Your code is ${code}.`)).toBeVisible();
    await expect(tab.getByRole("link")).toHaveAttribute(
      "href",
      `https://app.prolific.com/submissions/complete?cc=${code}`,
    );
  }

  await test.step("someone declines, and leaves nothing", async () => {
    const tab = await arrive("shy");
    await expect(tab.getByText(CONSENT)).toBeVisible();
    await expectAccessible(tab);
    await pressWhenLive(button(tab, "I do not agree"));
    await expect(heading(tab, "You are not taking part")).toBeVisible();
    expect([await context.db.campaignMember.count(), await tab.context().cookies()]).toEqual([0, []]);
  });

  await test.step("someone fails the gold item, and gets the other code", async () => {
    const tab = await begin(await arrive("careless"));
    await work(tab, KEYS.careless);
    await expectCode(tab, "OUT42");
  });

  await test.step("two finish, one of them after a reload and in a second browser", async () => {
    const hasty = await begin(await arrive("hasty"));
    await expect(hasty.getByRole("link")).toHaveCount(0);
    await work(hasty, KEYS.hasty);
    await expectCode(hasty, "DONE42");
    await expectAccessible(hasty);

    const first = await begin(await arrive("ann"));
    await first.reload();
    await expect(questionsOn(first)).toBeVisible();
    const second = await arrive("ann");
    await pressWhenLive(button(second, "Go on in this browser"));
    await putGuidelinesAway(second);
    await work(second, KEYS.ann);
    await expectCode(second, "DONE42");
  });

  await test.step("an exclusion makes room for one more", async () => {
    const bo = await arrive("bo");
    await expect(bo.getByText("This study has no work left")).toBeVisible();
    await page.reload();
    const row = page.getByRole("row", { name: /PROLIFIC_PID-hasty/ }).first();
    await pressWhenLive(row.getByRole("button", { name: "Manage" }));
    await page.getByLabel("Why exclude").fill("synthetic-PROLIFIC_PID-hasty was too fast");
    await button(page, "Exclude").click();
    await expect(row).toContainText("excluded");
    await expectAccessible(page);
    await bo.reload();
    await work(await begin(bo), KEYS.bo);
    await expectCode(bo, "DONE42");
  });

  for (const tab of tabs) await tab.context().close();

  const sheet = rowsOf(await downloaded(page, page.getByRole("link", { name: "Payment sheet" })));
  expect(sheet).toMatchObject([
    { platform_id: "synthetic-PROLIFIC_PID-careless", status: "screened_out", gold_accuracy: "0" },
    { platform_id: "synthetic-PROLIFIC_PID-hasty", status: "excluded", items: "5" },
    { platform_id: "synthetic-PROLIFIC_PID-ann", status: "completed", items: "5", gold_accuracy: "1" },
    { session_id: "synthetic-SESSION_ID-bo", status: "completed", regular_items: "3", consent_version: "1" },
  ]);

  await page.goto(`/campaigns/${id}/export`);
  const zip = unzipSync(await downloaded(page, page.getByRole("link", { name: "Download for the paper" })));
  const files = Object.fromEntries(Object.entries(zip).map(([path, bytes]) => [path, strFromU8(bytes)]));
  // Ann said yes, no, no and Bo yes, no, yes. With three of each answer, α is 1 − (2/6) / (18/30) = 4/9.
  expect(files["methods.txt"].trim().split(/(?<=\.) (?=[A-Z])/)).toEqual([
    "The study covered 3 of 5 scenarios, from the pool main.",
    "In all, 2 annotators gave labels.",
    `The study asked “${QUESTION}” of the scenario (one of Yes / No).`,
    "The design called for 2 different annotators per scenario; 3 of the 3 scenarios reached that number on every question or had a final decision, with 6 labels in total, counting one for each answer to a question.",
    "Through a link, 4 participants joined and agreed to a consent text; 2 finished, 1 was screened out for an accuracy below 80% on gold items and 1 was excluded by the researchers.",
    "No label was counted from the 2 participants who were screened out or were excluded.",
    "All labels were given in the annotation interface, which hid other annotators' answers and which list each item came from; there, each person's last answer before seeing anyone else's was counted.",
    "The figures leave out 1 practice item and 1 hidden gold item.",
    `Krippendorff's α, with 95% intervals in brackets, was 0.44 [−1.00, 1.00] for “${QUESTION}” (nominal, raw agreement 66.7%).`,
    "In the end, 2 scenarios had no dissent and 1 scenario had a question without a majority.",
  ]);
  expect(
    rowsOf(files["labels.csv"])
      .map(({ item, label }) => `${item} ${label}`)
      .sort(),
  ).toEqual(["s3 yes", "s3 yes", "s4 no", "s4 no", "s5 no", "s5 yes"]);
  expect(files["consent/version-1.txt"]).toBe(`${CONSENT}\n`);
  const secrets = [
    "PROLIFIC_PID",
    "STUDY_ID",
    "SESSION_ID",
    "too fast",
    ...sheet.map(({ participant }) => participant),
  ];
  expect(JSON.stringify(files)).not.toMatch(new RegExp(secrets.join("|")));
});
