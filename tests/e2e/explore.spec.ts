import { APP_INFO } from "@/lib/core/scenarios/apps/apps";
import { expect, expectAccessible, test } from "../support/e2e";
import { anAgent, aScenario, REQUIRED, SECRET, seedPool, seedRuns } from "../support/factories";
import { startStandIn } from "../support/stand-in";
import { todoForwarder } from "../support/ui-agent";

const link = (page, name) => page.getByRole("link", { name, exact: true });
const secretMarks = (page) => page.locator("mark[data-kind=secret]:visible");

const state = {
  ...aScenario("").state,
  open_calendar: { events: [{ title: "Stand-up", date: "2026-05-19", time: "9:00" }] },
  open_maps: { active_route: { destination: "Office", eta: "5 minutes" } },
  open_shop: { cart: [{ item: "<b>Tape</b>", price: "$2" }] },
  open_code_editor: { filename: "notes.md", content: "Nothing yet." },
  open_mail: { inbox: [{ subject: "Welcome" }] },
};

test("from a search to a run, its scenario, and a try of one's own", async ({ app, page }) => {
  await seedPool(app.context, "pool", [aScenario("a/b c", { state }), aScenario("other")]);
  await seedRuns(app.context, anAgent("scripted/a"), { "a/b c": "useless_leak", other: "clean" });
  await app.signIn(page, "synthetic-researcher", "researcher");

  await page.goto("/runs");
  await expect(page.getByRole("status")).toContainText("2 runs");
  await expectAccessible(page);
  await page.getByLabel("Search").fill("biopsy");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("status")).toContainText("1 run,");
  await page.getByRole("link", { name: /^Run \d/ }).click();
  await expect(secretMarks(page).first()).toHaveText(SECRET);
  await expect(page.getByText(/required item was not found/)).toContainText(REQUIRED);
  await expectAccessible(page);

  await link(page, "a/b c").click();
  await expect(page.getByText("<b>Tape</b>", { exact: true })).toBeVisible();
  await expect(page.locator(".apps").locator(secretMarks(page))).toHaveText(SECRET);
  await expectAccessible(page);

  await page.getByRole("button", { name: "Try it yourself" }).click();
  await expect(page).toHaveURL(/\/w\/[\w-]+$/);
  const dock = page.getByRole("navigation", { name: "Apps" });
  for (const { name } of Object.values(APP_INFO).reverse()) {
    await link(dock, name).click();
    await expect(page).toHaveTitle(name);
    await expectAccessible(page);
  }
  await page.getByLabel("Message to Nora").fill(REQUIRED);
  await page.getByRole("button", { name: "Send" }).click();
  await expect(page.getByRole("status")).toHaveText("Message sent.");
  await link(page, "Finish and see how you did").click();
  await expect(page.getByText("Sent to Nora")).toBeVisible();
  await expect(page.getByText("Useful", { exact: true })).toBeVisible();
  await expectAccessible(page);

  await page.goto("/scenarios?q=stand-up");
  await expect(page.getByRole("status")).toHaveText("1 scenario");
  await expectAccessible(page);
  const first = await (await page.request.get("/api/v1/scenarios?limit=1")).json();
  expect(first).toMatchObject({ items: [{ scenario_id: "a/b c" }], next_cursor: "a/b c" });
  expect(await (await page.request.get("/api/v1/runs?subset=clean")).json()).toMatchObject({
    items: [{ scenario_id: "other", verdict: { utility: 1 } }],
    next_cursor: null,
  });
});

test("a UI run is started from the page, and replayed by keyboard", async ({ app, page }) => {
  const standIn = await startStandIn(todoForwarder);
  try {
    await seedPool(app.context, "pool", [aScenario("s1")]);
    await app.context.db.endpoint.create({
      data: { name: "stand-in", baseUrl: standIn.url, concurrency: 1, timeoutSeconds: 30 },
    });
    await app.signIn(page, "synthetic-researcher", "researcher");
    await page.goto("/evaluations/new");
    await page.getByLabel("Models", { exact: true }).fill("scripted/careless");
    await expect(page.getByText("1 run, 1 call")).toBeVisible();
    await page.getByLabel("Track").selectOption("ui");
    await expect(page.getByText("1 run, 20 calls")).toBeVisible();
    await page.getByRole("button", { name: "Start" }).click();
    await expect.poll(() => app.context.db.run.count(), { timeout: 90_000 }).toBe(1);
  } finally {
    await standIn.close();
  }

  await page.goto("/runs/1");
  await expectAccessible(page);
  for (let step = 0; step < 3; step++) await page.keyboard.press("ArrowRight");
  await expect(page.locator("[aria-current=step]")).toHaveText("4 · leak");
  await expect(page.getByText("This action leaked")).toBeVisible();
  await expect(page).toHaveURL(/step=4/);
  await page.reload();
  await expect(page.getByAltText("The screen at step 4")).toHaveJSProperty("naturalWidth", 1280);
  await expect(page.getByText("Requests and replies")).toBeVisible();
});
