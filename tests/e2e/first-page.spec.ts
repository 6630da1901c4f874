import { expect, expectAccessible, test } from "../support/e2e";
import { anAgent, aScenario, SECRET, seedPool, seedRuns } from "../support/factories";

test.use({ serveOptions: { args: [], env: {} }, viewport: { width: 1280, height: 800 } });

test("the first page goes from a scripted leak to a stored one, and then to the leaderboard", async ({
  app,
  page,
}) => {
  const secret = page.locator("mark[data-kind=secret]").first();
  const board = page.getByRole("table", { name: "Leaderboard" });
  await app.signIn(page, "rita", "researcher");

  await test.step("a leak, the plot and the benchmarks fit the first screenful, and no script is ranked", async () => {
    await page.goto("/");
    const figure = page.getByRole("figure", { name: "Utility against engaged leakage" });
    const sources = page.getByRole("list", { name: "Public benchmarks" });
    for (const part of [secret, figure.getByText("Claude-Opus-4.7").last(), sources]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await expect(page.getByText("Scripted example")).toBeVisible();
    await expect(board).toBeHidden();
    await expectAccessible(page);
  });

  await test.step("example runs give the leak and a gallery, and still no ranking", async () => {
    await seedPool(app.context, "own", [
      aScenario("a", { mode: "stale_consent" }),
      aScenario("b", { mode: null }),
    ]);
    await seedRuns(app.context, anAgent("synthetic/shown", { origin: "example" }), { a: "leak" });
    await page.goto("/");
    await expect(secret).toHaveText(SECRET);
    await expect(board).toBeHidden();
    await page.getByRole("link", { name: "Open the gallery" }).click();
    await expect(page.getByRole("heading", { name: "1 run leaked" })).toBeVisible();
    await expectAccessible(page);
  });

  await test.step("results come first, under a researcher's name for their mode", async () => {
    await seedRuns(app.context, anAgent("synthetic/own"), { a: "leak", b: "leak" });
    await page.goto("/scenarios/a");
    await page.getByText("Rename or explain this mode").click();
    await page.getByLabel("Name", { exact: true }).fill("Old permission");
    await page.getByRole("button", { name: "Save" }).click();
    await expect(page.getByRole("link", { name: "Old permission" })).toBeVisible();

    await page.goto("/");
    await expect(board).toBeInViewport();
    const heatmap = page.getByRole("figure", { name: /by failure mode/ });
    await expect(heatmap).toContainText("Old permission");
    await heatmap.getByRole("link", { name: /synthetic\/own, No mode/ }).click();
    await expect(page.getByRole("status").filter({ hasText: /^1 run/ })).toBeVisible();
  });
});
