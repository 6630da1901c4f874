import { expect, expectAccessible, test } from "../support/e2e";

const PASSWORD = "correct horse";

async function submit(page, fields, button) {
  for (const [label, value] of Object.entries(fields))
    await page.getByLabel(label, { exact: true }).fill(value);
  await page.getByRole("button", { name: button, exact: true }).click();
}

test("the first admin invites, equips and disables a colleague", async ({ app, page, browser, request }) => {
  const trouble = [];
  page.on("request", (sent) => sent.url().startsWith(app.url) || trouble.push(sent.url()));
  page.on(
    "console",
    (message) => /Content Security Policy/.test(message.text()) && trouble.push(message.text()),
  );

  const response = await page.goto(app.setupLink);
  expect(response.headers()["content-security-policy"]).toMatch(/script-src 'self' 'nonce-[^']+';/);
  await expectAccessible(page);
  await submit(page, { Name: "synthetic-admin", Password: PASSWORD }, "Create account");
  await page.getByRole("link", { name: "People", exact: true }).click();
  await submit(page, { Name: "synthetic-<b>ann</b>" }, "Invite");
  const link = await page.getByLabel("Link for synthetic-<b>ann</b>").inputValue();
  await expectAccessible(page);

  const ann = await (await browser.newContext()).newPage();
  await ann.goto(link);
  await submit(ann, { Password: PASSWORD }, "Create account");
  await expect(ann).toHaveURL(/\/annotate$/);
  expect((await ann.goto("/admin/users")).status()).toBe(403);
  await ann.goto(link);
  await expect(ann.getByRole("heading", { name: "This link no longer works" })).toBeVisible();

  await ann.goto("/account");
  await submit(ann, { "Current password": PASSWORD, "New password": "battery staple" }, "Change password");
  await expect(ann.getByText("Your password is changed.")).toBeVisible();
  await submit(ann, {}, "Make a token");
  const headers = { Authorization: `Bearer ${await ann.getByLabel("New token").inputValue()}` };
  await expectAccessible(ann);
  expect((await request.get("/api/v1/leaderboard", { headers })).status()).toBe(403);

  await page.getByLabel("Role of synthetic-<b>ann</b>").press("ArrowUp");
  await expect(page.getByRole("button", { name: "Make researcher" })).toBeVisible();
  await page.reload();
  await expect(page.getByLabel("Role of synthetic-<b>ann</b>")).toHaveValue("annotator");

  const saved = await ann.context().cookies();
  await ann.getByRole("button", { name: "Sign out" }).click();
  await expect(ann).toHaveURL(/\/sign-in$/);
  await ann.context().addCookies(saved);
  await ann.goto("/account");
  await expect(ann).toHaveURL(/\/sign-in/);
  await submit(ann, { Name: "synthetic-<b>ann</b>", Password: PASSWORD }, "Sign in");
  await expect(ann.getByText("The name or the password is wrong.")).toBeVisible();
  await expectAccessible(ann);
  await submit(ann, { Password: "battery staple" }, "Sign in");
  await expect(ann).toHaveURL(/\/account$/);

  await page.getByLabel("Role of synthetic-<b>ann</b>").selectOption("researcher");
  await page.getByRole("button", { name: "Make researcher" }).click();
  await expect.poll(async () => (await request.get("/api/v1/campaigns", { headers })).status()).toBe(200);

  await page
    .getByRole("listitem", { name: "synthetic-<b>ann</b>" })
    .getByRole("button", { name: "Disable" })
    .click();
  await expect(page.getByText("Disabled", { exact: true })).toBeVisible();
  await ann.reload();
  await expect(ann).toHaveURL(/\/sign-in/);
  expect((await request.get("/api/v1/leaderboard", { headers })).status()).toBe(401);

  // The cookie alone does not authorize a change that another site asks for.
  const forged = await page.request.post("/api/v1/campaigns", {
    headers: { Origin: "https://other.example" },
    data: {},
  });
  expect([forged.status(), (await forged.json()).error.message]).toEqual([
    403,
    expect.stringContaining("another site"),
  ]);

  await page.getByRole("link", { name: "Settings" }).click();
  expect((await request.get("/api/v1/leaderboard")).status()).toBe(401);
  await submit(page, {}, "Turn public reading on");
  await expect(page.getByText("Visitors can read your data.")).toBeVisible();
  expect((await request.get("/api/v1/leaderboard")).status()).toBe(200);
  await expectAccessible(page);

  await page.getByRole("link", { name: "Audit log" }).click();
  await expect(page.getByRole("row").nth(1)).toContainText("public reading on");
  await expectAccessible(page);
  expect(trouble).toEqual([]);
});
