import { pathToFileURL } from "node:url";
import { writeFolder } from "@/lib/formats/exports/write-files";
import { addSnapshot } from "@/lib/use-cases/snapshots/add-snapshot";
import { publishSnapshot } from "@/lib/use-cases/snapshots/publish/publish-snapshot";
import { expect, test } from "../support/e2e";
import { seedBoard } from "../support/seed-board";

test("no link to results leaves a snapshot unasked", async ({ app, page }) => {
  await seedBoard(app.context);
  await addSnapshot(app.context, { name: "v1", pool: "main" });
  await app.signIn(page, "ada", "researcher");
  const TO_RESULTS = /^\/($|\?|analysis|compare|runs|scenarios|agents)/;
  for (const path of [
    "/?",
    "/analysis?",
    "/scenarios/seed0__0?",
    "/runs?q=absent&",
    "/scenarios?q=absent&",
  ]) {
    await page.goto(`${path}snapshot=v1`);
    await expect(page.getByText("This is the snapshot")).toBeVisible();
    const links = await page
      .locator("main a, nav a")
      .evaluateAll((all) => all.map((link) => [link.textContent, link.getAttribute("href")]));
    const leaving = links.filter(([, to]) => TO_RESULTS.test(to) && !to.includes("snapshot"));
    expect(
      leaving.map(([text]) => text).filter((text) => text !== "main"),
      path,
    ).toEqual(["leave the snapshot"]);
  }
});

test("a site keeps a reader's place on Back, and pages through the judge's runs", async ({
  app,
  page,
}, info) => {
  await seedBoard(app.context);
  await app.context.db.$executeRaw`UPDATE "Verdict" SET "judgeUtility" = NOT "matcherUtility"`;
  await addSnapshot(app.context, { name: "v1" });
  await writeFolder(
    info.outputPath(),
    (await publishSnapshot(app.context, { name: "v1", analysis: "judge" })).files,
  );
  await page.goto(`${pathToFileURL(info.outputPath("index.html"))}#/runs`);

  const run = page.getByRole("link", { name: /^Run \d+/ });
  await run.last().click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/^Run \d+/);
  await page.goBack();
  await expect(run.last()).toBeInViewport();
  await page.getByRole("link", { name: "Next page" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toBeInViewport();

  await page.getByRole("link", { name: "Analysis" }).click();
  await page.getByRole("link", { name: "Utility", exact: true }).click();
  await page.getByRole("link", { name: "Last" }).click();
  await expect(page.getByRole("navigation", { name: "Pages of runs" })).toContainText(/to (\d+) of \1/);
});
