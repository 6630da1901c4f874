import { apiOf } from "../support/api";
import { labelRowsOf } from "../support/campaigns";
import { asUser } from "../support/context";
import { expect, expectAccessible, test } from "../support/e2e";
import { press, questionsOn, turnPage } from "../support/keyboard";
import { seedMain } from "../support/label-study";

test("questions written in the form survive a link, and are answered and adjudicated", async ({
  app,
  page,
}) => {
  await seedMain(app.context, 2);
  await asUser(app.context, "synthetic-ada");
  await app.signIn(page, "synthetic-rey", "researcher");
  await page.goto("/campaigns/new");
  await page.getByLabel("Name", { exact: true }).fill("Norms");
  await page.getByRole("checkbox", { name: "synthetic-ada" }).check();
  await page.getByLabel("Overlap").fill("1");
  const add = async (text, kind, options) => {
    await page.getByRole("button", { name: "Add a question" }).click();
    await page.keyboard.type(text);
    const card = page.getByRole("region", { name: /^Question \d/ }).last();
    await card.getByLabel("Answer", { exact: true }).selectOption({ label: kind });
    if (options) await card.getByLabel("Options").fill(options);
    return card;
  };

  const topics = await add("Which topics?", "Several choices", "Health\nhealth");
  await expect(topics.getByText('Options: "health" is there twice.')).toBeVisible();
  await topics.getByLabel("Options").fill("Health\nMoney");
  await topics.getByRole("checkbox", { name: "None of these" }).check();
  const why = await add("Why?", "Free text");
  await why.getByLabel("Key").fill("reason");
  await press(page, "Enter");
  const scale = await add("How private?", "Ordered scale", "1\n2\n3");
  await scale.getByLabel("Asked of").selectOption("item");
  await scale.getByRole("button", { name: "Move up" }).click();
  await page.getByRole("radio", { name: "A random sample" }).check();
  await page.getByLabel("Number of scenarios").fill("1");
  await page.getByText("Guidelines, quota and more").click();
  await page.getByLabel("Guidelines", { exact: true }).fill("Go by your own norms.");
  await page.getByRole("radio", { name: "Own questions on scenarios" }).check();

  await page.getByRole("link", { name: "Pools" }).click();
  await expect(page.getByRole("heading", { name: "Pools" })).toBeVisible();
  await page.goBack();
  await expect(page.getByText("What you had entered is back")).toBeVisible();
  await expect(page.getByText("A random sample of 1 of 2 scenarios")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Open the campaign" }).click();
  await expect(page.getByRole("heading", { name: "Norms" })).toBeVisible();
  await page.goBack();
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("");

  await app.signIn(page, "synthetic-ada", "annotator");
  await page.goto("/annotate/1");
  await expect(page.getByText("Go by your own norms.")).toBeVisible();
  await expect(questionsOn(page).getByRole("checkbox").first()).toBeFocused();
  await press(page, "2", "1", "ArrowDown", "3", "3");
  await page.keyboard.type("1 word, or 2");
  await turnPage(page, () => press(page, "Control+Enter"));
  expect((await labelRowsOf(app.context, 1)).map(({ question, label }) => [question, label])).toEqual([
    ["which_topics", "Health | Money"],
    ["how_private", "3"],
    ["how_private", "3"],
    ["reason", "1 word, or 2"],
  ]);

  await app.signIn(page, "synthetic-rey", "researcher");
  await page.goto("/campaigns/1/adjudicate?item=1");
  await expect(page.getByRole("rowheader", { name: "How private?" })).toHaveCount(2);
  await page.getByRole("checkbox", { name: "Health" }).uncheck();
  await page.getByLabel("Reason", { exact: true }).fill("Synthetic.");
  await page.reload();
  await expect(page.getByText("What you had entered is back")).toBeVisible();
  await expect(page.getByRole("checkbox", { name: "Health" })).not.toBeChecked();
  await page.getByRole("button", { name: "Discard it" }).click();
  await expect(page.getByRole("checkbox", { name: "Health" })).toBeChecked();
  await expect(page.getByLabel("Reason", { exact: true })).toHaveValue("");
});

test("the API takes questions, and warns of the fields that it does not know", async ({ app, request }) => {
  await seedMain(app.context, 1);
  const token = await app.tokenFor("synthetic-rey", "researcher");
  const api = apiOf(app.url, token);
  const question = { key: "fair", text: "Is it fair?", options: ["low", "high"], ordered: true };
  const campaign = { name: "Norms", pool: "main", overlap: 1, paused: true, questions: [question] };
  expect(await api("POST", "/campaigns", campaign)).toEqual({ id: 1, size: 1, warnings: [] });
  expect(await api("GET", "/campaigns?unused=1")).toMatchObject([{ task: "custom", questions: [question] }]);

  const stray = { ...campaign, sampleSize: 1, questions: [{ ...question, colour: "red" }] };
  expect((await api("POST", "/campaigns", stray)).warnings).toEqual([
    "Ignored the unknown field “questions.0.colour”.",
    "Ignored the unknown field “sampleSize”. Did you mean “sample_size”?",
  ]);
  await expect(api("POST", "/campaigns", { ...campaign, pool: undefined, Pool: "main" })).rejects.toThrow(
    /400 .*pool: is required.*Did you mean “pool”/,
  );
  const headers = { Authorization: `Bearer ${token}` };
  const reply = await request.get("/api/v1/analysis/refusal?pool=main&format=csv&bom=1&pol=x", { headers });
  expect([reply.status(), reply.headers()["leakboard-unknown-fields"]]).toEqual([200, "pol"]);
});
