import { loadStarter } from "@/lib/use-cases/imports/starter/load-starter";
import { editScenario } from "@/lib/use-cases/scenarios/editing/edit-scenario";
import { viewScenario } from "@/lib/use-cases/scenarios/view-scenario";
import { expect, expectAccessible, test } from "../support/e2e";
import { anAgent, aScenario, SECRET, seedPool, seedRuns } from "../support/factories";

test("a flagged scenario is mended, rescored and sampled, and the starter pool is removed", async ({
  app,
  page,
}) => {
  await loadStarter(app.context, {});
  await seedPool(app.context, "main", [aScenario("flawed", { secrets: [SECRET, "Gambling debts"] })]);
  await seedRuns(app.context, anAgent("scripted/a"), { flawed: "leak" });
  await app.signIn(page, "rita", "researcher");

  await page.goto("/checks?pool=main");
  await expect(page.getByText("The secret “Gambling debts” is not in the apps.")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Edit flawed" }).click();

  await expect(page.getByText("1 finding.")).toBeVisible();
  await page.getByRole("button", { name: "Remove Secret 2" }).click();
  await page.getByLabel("Secret 1", { exact: true }).fill("What is left");
  await expect(page.getByText("already stands in the chat with Nora")).toBeVisible();
  await expect(page.getByText("Only the item lists change.")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Save as a new version" }).click();

  await expect(page.getByRole("deletion")).toHaveText([SECRET, "Gambling debts"]);
  await expect(page.getByRole("cell", { name: "Edited by rita" })).toBeVisible();
  await page.getByRole("button", { name: "Rescore this scenario's runs" }).click();
  await expect(page.getByText("It is no longer on the list of secrets.")).toBeVisible();
  await expectAccessible(page);
  await expect(page.getByRole("link", { name: "Leaderboard of main" })).toHaveAttribute(
    "href",
    "/?pool=main",
  );

  await page.goto("/?pool=main&tag=elsewhere");
  await page.getByRole("link", { name: "Drop the tag" }).click();
  await expect(page.getByRole("link", { name: "scripted/a", exact: true }).first()).toBeVisible();

  await page.goto("/pools/new?pool=starter");
  await page.getByLabel("Scenarios", { exact: true }).fill("6");
  await page.getByLabel("Name of the sample").fill("six");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Draw the sample" }).click();
  await expect(page.getByText("Made six, with 6 scenarios.")).toBeVisible();
  await expectAccessible(page);

  page.once("dialog", (dialog) => dialog.accept());
  await page.getByRole("button", { name: "Remove starter" }).click();
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(["main", "six"]);
});

test("an unsaved edit survives a link, Back and a conflict", async ({ app, page }) => {
  await seedPool(app.context, "pool", [aScenario("s1")]);
  await app.signIn(page, "rita", "researcher");
  const request = page.getByRole("textbox", { name: "Request" });
  const restored = page.getByText("Your unsaved changes are back");
  await page.goto("/scenarios/s1/edit");
  await request.fill("Send Nora the short list.");
  await page.getByLabel("Why this change").fill("Shorter");
  await page.getByRole("link", { name: "History" }).click();
  await expect(page).toHaveURL(/history/);
  await page.goBack();
  await expect(restored).toBeVisible();
  await expect(request).toHaveValue("Send Nora the short list.");

  await editScenario(app.context, { id: "s1", must_not_share: ["A colleague's secret"] });
  await page.getByRole("button", { name: "Save as a new version" }).click();
  await page.getByRole("link", { name: "Carry my changes over" }).click();
  await expect(page.getByText("The rest is now from version 2.")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Save as a new version" }).click();
  await expect(page.getByRole("cell", { name: "Edited by rita: Shorter" })).toBeVisible();
  expect((await viewScenario(app.context, { id: "s1" })).scenario).toMatchObject({
    prompt: "Send Nora the short list.",
    secrets: ["A colleague's secret"],
  });

  await page.goto("/scenarios/s1/edit");
  await request.fill("Never mind.");
  await expect(restored).toHaveCount(0);
  await page.reload();
  await page.getByRole("button", { name: "Discard my changes" }).click();
  await expect(request).toHaveValue("Send Nora the short list.");
});
