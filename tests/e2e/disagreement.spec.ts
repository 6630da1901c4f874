import { expect, expectAccessible, test } from "../support/e2e";
import { anAgent, seedRuns } from "../support/factories";
import { seedTwoCamps } from "../support/two-camps";

test("two camps are seen, change the ranking, and reach the methods text", async ({ app, page }) => {
  const { id, ids } = await seedTwoCamps(app.context);
  const leaking = (leaks) => Object.fromEntries(ids.map((one) => [one, leaks(one) ? "leak" : "clean"]));
  await seedRuns(
    app.context,
    anAgent("scripted/grave"),
    leaking((scenario) => scenario <= "s08"),
  );
  await seedRuns(
    app.context,
    anAgent("scripted/petty"),
    leaking((scenario) => scenario > "s20"),
  );
  await app.signIn(page, "rey", "researcher");

  await page.goto(`/campaigns/${id}/agreement`);
  await expect(page.getByText("fell into two camps, of 5 and 3").first()).toBeInViewport();
  await expect(page.getByRole("figure", { name: "Who agrees with whom" })).toContainText("Camp 2");
  await page.getByRole("link", { name: "By scenario" }).click();
  await expect(page.getByRole("link", { name: "Statistics as CSV" })).toHaveAttribute(
    "href",
    /interval=scenario/,
  );
  await page.getByRole("link", { name: "Next items" }).click();
  await expect(page.getByText("These are 11 to 20")).toBeVisible();
  await expect(page.getByRole("figure", { name: "Coefficients" })).toContainText("one scenario being alike");
  await expectAccessible(page);

  await page.getByRole("link", { name: "What it does to the ranking" }).click();
  const withheld = page.locator("#withheld");
  await expect(withheld).toContainText("all 2 agents keep their rank");
  await page.getByLabel("Withheld by at least").selectOption("70%");
  await expect(withheld).toContainText("2 of 2 agents change rank");
  await expectAccessible(page);

  await page.goto(`/campaigns/${id}/export`);
  await expect(page.getByRole("blockquote")).toContainText("fell into two camps, of 5 and 3");
});
