import { readFileSync } from "node:fs";
import { loadStarter } from "@/lib/use-cases/imports/starter/load-starter";
import { seedCampaign, workThrough } from "../support/campaigns";
import { asUser } from "../support/context";
import { expect, expectAccessible, test } from "../support/e2e";
import { aScenario, seedPool } from "../support/factories";

test("a blank sheet comes back from Excel, its rater turns out to be a machine, and the import is undone", async ({
  app,
  page,
}) => {
  await seedPool(app.context, "pool", [aScenario("s1", { secrets: ["Debts at the café"] })]);
  await asUser(app.context, "rey", "researcher");
  const { id, people } = await seedCampaign(app.context, { task: "items", annotators: ["ada", "rey"] });
  await workThrough(people[0], id);
  await app.signIn(page, "rey", "researcher");

  await page.goto(`/campaigns/${id}/export`);
  await expect(page.getByText("Downloading takes 1 item out of your own queue").first()).toBeVisible();
  await expect(page.getByRole("link", { name: "Download for the paper" })).toBeHidden();
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Blank sheet" }).click();
  const bytes = readFileSync(await (await download).path());
  // Excel reads a file without a byte order mark as Windows-1252, and saves in that.
  const shown = new TextDecoder(bytes[0] === 0xef ? "utf-8" : "latin1").decode(bytes);
  const buffer = Buffer.from(shown.replaceAll(",,should_share,,", ",judge,should_share,unsure,"), "latin1");
  await page.getByLabel("File of labels").setInputFiles({ name: "filled.csv", mimeType: "text/csv", buffer });
  await expect(page.getByText("2 labels from 1 annotator on 2 items")).toBeVisible();
  expect(await app.context.db.labelImport.count()).toBe(0);
  await page.getByRole("button", { name: "Import labels" }).click();
  await expect(page.getByText("2 labels added")).toBeVisible();
  await expect(page.getByRole("button", { name: "Undo filled.csv" })).toBeVisible();
  await expectAccessible(page);

  await page.goto(`/campaigns/${id}/settings`);
  const judge = page.getByRole("listitem").filter({ hasText: "judge" });
  await judge.getByText("Stop counting these labels").click();
  await judge.getByRole("button", { name: "Mark as a machine" }).click();
  await expect(judge.getByRole("button", { name: "judge is not a machine" })).toBeVisible();

  await page.goto(`/campaigns/${id}/export`);
  page.once("dialog", (dialog) => dialog.accept());
  await page.getByRole("button", { name: "Undo filled.csv" }).click();
  await expect(page.getByRole("list", { name: "Imported files" })).toBeHidden();
  await expect(page.getByRole("blockquote")).not.toContainText("machine rater");
});

test("files without a campaign give statistics, once a doubt is settled and a column changed", async ({
  app,
  page,
}) => {
  await app.signIn(page, "rey", "researcher");
  await page.goto("/campaigns");
  await page.getByRole("link", { name: "Agreement in a file" }).click();
  const sheet = (name, scores) => ({
    name: `${name}.csv`,
    mimeType: "text/csv",
    buffer: Buffer.from(
      `item,category,score\n${scores.map((score, row) => `i${row},c${row % 2},${score}\n`).join("")}`,
    ),
  });
  await page.getByLabel("File of labels").setInputFiles([sheet("cy", [1, 2, 3]), sheet("di", [1, 3, 3])]);
  await page.getByRole("button", { name: "“category” holds the labels" }).click();
  await expect(page.getByText("People agree well.")).toBeVisible();
  await page.getByLabel("Read score as").selectOption("Label");
  await page.getByLabel("Read category as").selectOption("ignore");
  await expect(page.getByText("They differ on 1 of the 3 items")).toBeVisible();
  await expect(page.getByText("6 labels from 2 annotators on 3 items.")).toBeVisible();
  await expectAccessible(page);

  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Statistics as JSON" }).click();
  const { questions, read_as } = JSON.parse(readFileSync(await (await download).path(), "utf8"));
  expect(questions.label.cohen_kappa.value).toBeCloseTo(0.5, 12);
  expect(read_as).toMatchObject({ layout: "per_annotator", label: ["score"] });
});

test("the starter campaign says that it is simulated, and its decisions and verdicts fit any screen", async ({
  app,
  page,
}) => {
  await loadStarter(app.context, {});
  await app.signIn(page, "rita", "researcher");
  for (const tab of ["", "/agreement", "/audit", "/impact", "/export", "/adjudicate"]) {
    await page.goto(`/campaigns/1${tab}`);
    await expect(page.getByText("A program made up their labels")).toBeVisible();
  }
  await page.getByRole("table").getByRole("link").first().click();

  const expectWhole = async (name) => {
    for (const width of [1280, 360]) {
      await page.setViewportSize({ width, height: 800 });
      const frame = page.getByRole("region", { name, exact: true });
      expect(await frame.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
    }
  };
  await expectWhole("Answers");
  await page.getByRole("link", { name: "Open the run" }).click();
  await expectWhole("Matcher, judge and final verdict");
});
