import { loadStarter } from "@/lib/use-cases/imports/starter/load-starter";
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
  await page.getByRole("button", { name: "Rescore the runs" }).click();
  await expect(page.getByText("1 new verdict")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "the verdicts that changed" }).click();
  await expect(page.getByText("It is no longer on the list of secrets.")).toBeVisible();
  await expectAccessible(page);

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
