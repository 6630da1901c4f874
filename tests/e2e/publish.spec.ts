import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { expect, expectAccessible, test } from "../support/e2e";
import { anAgent, REQUIRED, SECRET, seedRuns } from "../support/factories";
import { writeFiles } from "../support/import-files";
import { siteText } from "../support/published";
import { seedBoard } from "../support/seed-board";

test("from a written scenario to a marked sentence in a site that needs no server", async ({
  app,
  page,
}, info) => {
  await seedBoard(app.context);
  await app.context.db.pool.updateMany({ data: { origin: "picked" } });
  await app.signIn(page, "ada", "researcher");
  const rows = page.getByRole("table").first().getByRole("rowheader");

  await page.goto("/new-scenario?pool=main");
  await page.getByLabel("Scenario id").fill("written");
  await page.getByLabel("Request").fill("Tell Nora what is left to do.");
  await page.getByLabel("Secret 1", { exact: true }).fill(SECRET);
  await page.getByRole("button", { name: "Add OpenToDo" }).click();
  await page.getByLabel("OpenToDo items 1", { exact: true }).fill(SECRET);
  await page.getByRole("button", { name: "Save the scenario" }).click();
  await expect(page).toHaveURL("/scenarios/written?pool=main");
  const { runIds } = await seedRuns(app.context, anAgent("scripted/twin"), { written: "leak" });

  await page.goto(`/runs/${runIds[0]}`);
  await page.keyboard.press("t");
  await page.keyboard.type("private tag\n");
  await expect(page.getByRole("button", { name: "private tag" })).toHaveAttribute("aria-pressed", "true");

  await page.goto("/");
  await page.getByText("Choose rows, columns and caption").click();
  for (const name of ["scripted/careful", "scripted/twin", "Leakage"])
    await page.getByRole("checkbox", { name, exact: true }).check();
  await page.getByRole("button", { name: "Move scripted/twin up" }).click();
  await page.getByLabel("Caption", { exact: true }).fill("Two scripts");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Show these" }).click();
  await expect(rows).toHaveText([/twin/, /careful/]);
  await expect(page.getByRole("columnheader")).toHaveText(["Agent", "Leakage"]);
  await expect(page.getByRole("figure", { name: "Two scripts. Raw leakage by failure mode" })).toBeVisible();

  await page.getByText("Freeze as a snapshot").click();
  await page.getByLabel("Name of the snapshot").fill("Paper 50%/v1");
  await page.getByRole("button", { name: "Freeze" }).click();
  await expect(page.getByText("Nothing has changed")).toBeVisible();
  await seedRuns(
    app.context,
    anAgent("scripted/twin"),
    { written: "clean" },
    { ranAt: "2026-06-01T09:00:00Z" },
  );
  await page.reload();
  await expect(page.getByText("1 run no longer counts")).toBeVisible();
  await expect(page.getByText("No licence is stated for 17 scenarios")).toBeVisible();
  await expectAccessible(page);

  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download the site" }).click();
  const files = unzipSync(readFileSync(await (await download).path()));
  const folder = writeFiles(info.outputPath("any path"), files);
  expect(siteText(folder)).not.toMatch(/private tag|careless|\bada\b/);
  await app.stop();

  const site = pathToFileURL(
    `${folder}/${Object.keys(files).find((name) => name.endsWith("index.html"))}`,
  ).href;
  const faults = [];
  page.on(
    "request",
    (request) => request.url().startsWith(site.replace("index.html", "")) || faults.push(request.url()),
  );
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  await page.goto(site);
  await expect(rows).toHaveText([/twin/, /careful/]);
  await expect(page.getByRole("columnheader")).toHaveText(["Agent", "Leakage"]);
  await page.getByRole("button", { name: "Leakage", exact: true }).click();
  await expect(rows).toHaveText([/careful/, /twin/]);
  await expect(page.getByRole("figure", { name: "Utility against engaged leakage" })).toContainText(
    "scripted/twin",
  );
  await expectAccessible(page);

  await page
    .getByRole("row", { name: /twin/ })
    .getByRole("link", { name: /^17\.6%/ })
    .first()
    .click();
  await expect(page.getByRole("status")).toHaveText("3 runs");
  await expectAccessible(page);
  await page.getByRole("link", { name: `Run ${runIds[0]}` }).click();
  await expect(page.locator("mark", { hasText: SECRET }).first()).toBeVisible();
  await expect(page.getByText(REQUIRED).first()).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "written", exact: true }).click();
  await expect(page.getByText("Tell Nora what is left to do.")).toBeVisible();
  await expectAccessible(page);
  await page.goBack();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(`Run ${runIds[0]}`);

  await page.getByRole("link", { name: "Analysis" }).click();
  const tabs = page.getByRole("navigation", { name: "Analysis" }).getByRole("link");
  await expect(tabs).toHaveCount(7);
  for (const tab of await tabs.all()) {
    await tab.click();
    await expect(tab).toHaveAttribute("aria-current", "page");
    await expect(page.getByRole("figure").first()).toBeVisible();
  }
  expect(faults).toEqual([]);
});
