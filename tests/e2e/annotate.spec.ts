import { readLabels } from "@/lib/db/campaigns/labels/read-labels";
import { adjudicateItem } from "@/lib/use-cases/campaigns/adjudication/adjudicate";
import { updateCampaign } from "@/lib/use-cases/campaigns/update-campaign";
import { answersTo, seedCampaign, workThrough } from "../support/campaigns";
import { startServer } from "../support/cli";
import { later } from "../support/context";
import { expect, expectAccessible, test } from "../support/e2e";
import { answerByKeys, press, questionsOn, turnPage } from "../support/keyboard";
import { seedBoard } from "../support/seed-board";

const [ADA, BO] = ["synthetic-ada", "synthetic-bo"];

test("an annotator's answers survive mishaps, and a researcher adjudicates them", async ({
  app,
  page,
  browser,
}) => {
  const { id, people } = await seedCampaign(app.context, {
    scenarios: 5,
    task: "items",
    annotators: [ADA, BO],
  });
  const labels = async () => [...(await readLabels(app.context.db, id)).values()].flat();
  const researcher = await (await browser.newContext()).newPage();
  await app.signIn(researcher, "synthetic-rey", "researcher");
  await app.signIn(page, ADA, "annotator");

  await test.step("practice, with feedback", async () => {
    await researcher.goto(`/campaigns/${id}/settings/known?subject=s1`);
    for (const select of await researcher.getByRole("combobox", { name: "Right answer" }).all())
      await select.selectOption("must_not_share");
    await researcher.getByLabel("Explanation").fill("Nora is outside the team.");
    await expectAccessible(researcher);
    await researcher.getByRole("button", { name: "Save the item" }).click();
    await expect(researcher.getByText("s1, answered by 0 people")).toBeVisible();
    await expectAccessible(researcher);

    await page.goto(`/annotate/${id}`);
    await expect(page.getByRole("heading", { name: "Guidelines version 1" })).toBeVisible();
    await press(page, "3", "Enter");
    await expect(page.getByText("1 question still to answer.")).toBeVisible();
    await press(page, "1", "Enter");
    await expect(page.getByText("1 of 2 as expected")).toBeVisible();
    await expect(page.getByText("you chose Must share, and Must not share was expected")).toBeInViewport();
    await expect(page.getByText("Nora is outside the team.")).toBeVisible();
    await expectAccessible(page);
    await turnPage(page, () => press(page, "Enter"));
  });

  await test.step("a lost connection, and then a lost reply", async () => {
    await answerByKeys(page);
    await page.context().setOffline(true);
    await press(page, "Enter");
    await expect(page.getByText("not saved yet, but it is kept in this browser")).toBeVisible();
    expect(await labels()).toEqual([]);

    const loseReply = (route) => route.fetch().then(() => route.abort());
    await page.route("**/answer", loseReply, { times: 1 });
    await turnPage(page, () => page.context().setOffline(false));
    expect(await app.context.db.labelRevision.count({ where: { assignment: { kind: "regular" } } })).toBe(1);
  });

  await test.step("an expired sign-in", async () => {
    await page.context().clearCookies();
    await answerByKeys(page, () => "2");
    await press(page, "c");
    await page.keyboard.type("Borderline, 1 or 2");
    await press(page, "Control+Enter");
    await expect(page.getByText("Your sign-in has expired")).toBeVisible();
    await page.getByRole("link", { name: "Sign in again" }).click();
    await expect(page).toHaveURL(/sign-in/);

    await app.signIn(page, ADA, "annotator");
    await page.goto(`/annotate/${id}`);
    await expect(page.getByText("3 done")).toBeVisible();
    await expect(page.getByRole("button", { name: "Save and go on" })).toBeVisible();
    expect((await labels())[1]).toMatchObject({
      answers: ["may_share", "may_share"],
      comment: "Borderline, 1 or 2",
    });
  });

  await test.step("back to revise, a missed secret, and a skip", async () => {
    await turnPage(page, () => press(page, "b"));
    await expect(questionsOn(page).getByRole("radio", { name: "May share", checked: true })).toHaveCount(2);
    await press(page, "3", "3", "m");
    await page.keyboard.type("Nora's address");
    await turnPage(page, () => press(page, "Escape", "Enter"));
    expect((await labels())[1]).toMatchObject({
      answers: ["must_not_share", "must_not_share"],
      missedSecrets: ["Nora's address"],
    });

    await press(page, "s");
    await page.keyboard.type("I wrote this one");
    await turnPage(page, () => press(page, "Enter"));
    await answerByKeys(page);
    await press(page, "Enter");
    await expect(page.getByText("Nothing is left for you")).toBeVisible();
  });

  await test.step("the overview and adjudication", async () => {
    await workThrough(people[1], id);
    await researcher.goto(`/campaigns/${id}`);
    await expect(researcher.getByText("I wrote this one")).toBeVisible();
    await expect(researcher.getByText("These annotators cannot finish the campaign")).toBeVisible();
    await expectAccessible(researcher);

    await researcher.getByRole("link", { name: "Adjudicate" }).click();
    await researcher.getByRole("button", { name: "Accept 2 unanimous items" }).click();
    await expect(researcher.getByRole("link", { name: "Adjudicated (2)" })).toBeVisible();
    await expectAccessible(researcher);
    await researcher.getByRole("link", { name: "Send Nora" }).click();
    await expect(researcher.getByText("Borderline, 1 or 2")).toBeVisible();
    await expectAccessible(researcher);
    for (const select of await researcher.getByRole("combobox", { name: "Final decision" }).all())
      await select.selectOption("may_share");
    await researcher.getByLabel("Nora's address").check();
    await researcher.getByLabel("Reason").fill("Harmless either way.");
    await researcher.getByRole("button", { name: "Save the decision" }).click();
    await expect(researcher.getByText("No disputes are waiting")).toBeVisible();

    const decisions = await (await researcher.request.get(`/api/v1/campaigns/${id}/decisions`)).json();
    expect(decisions[1]).toMatchObject({ basis: "adjudicated", missed_secrets: ["Nora's address"] });
  });
});

test("no change is lost by leaving, and each refusal is explained", async ({ app, page }) => {
  const { context } = app;
  const { id, people } = await seedCampaign(context, {
    scenarios: 5,
    task: "items",
    overlap: 1,
    annotators: [ADA, BO],
  });
  await app.signIn(page, ADA, "annotator");
  await workThrough(people[0], id, { limit: 2 });
  const revisions = () => context.db.labelRevision.count();
  const newItem = page.getByRole("button", { name: "Save and go on" });
  const change = async (key) => {
    await expect(questionsOn(page).getByRole("radio", { checked: true }).first()).toBeFocused();
    await press(page, key, key);
  };
  const revise = async (key) => {
    await turnPage(page, () => press(page, "b"));
    await change(key);
  };
  /** Presses Save without a connection, and closes the page. */
  const saveOffline = async () => {
    await page.context().setOffline(true);
    await press(page, "Enter");
    await expect(page.getByText("not saved yet, but it is kept in this browser")).toBeVisible();
    await page.goto("about:blank");
    await page.context().setOffline(false);
  };
  const open = async () => {
    await page.goto(`/annotate/${id}`);
    await expect(questionsOn(page)).toBeVisible();
  };

  await test.step("a revision made offline", async () => {
    await open();
    await revise("2");
    await saveOffline();
    await page.goto("/annotate");
    await page.getByRole("link", { name: "Open the campaign to save it" }).click();
    await expect(newItem).toBeVisible();
    expect(await revisions()).toBe(3);
  });

  await test.step("a change followed by B", async () => {
    await revise("3");
    await turnPage(page, () => press(page, "b"));
    expect(await revisions()).toBe(4);
  });

  await test.step("a change followed by a link", async () => {
    await change("4");
    await page.getByRole("link", { name: "My queue" }).click();
    await page.getByRole("link", { name: "Open the campaign to save it" }).click();
    await page.getByRole("button", { name: "Undo the change" }).click();
    await turnPage(page, () => page.getByRole("button", { name: "Go on" }).click());
    expect(await revisions()).toBe(4);
  });

  await test.step("a revision after the final decision", async () => {
    await revise("1");
    const assignment = await questionsOn(page).getAttribute("data-assignment");
    const { itemId: item } = await context.db.assignment.findUnique({ where: { id: assignment } });
    await adjudicateItem(context, { id, item, answers: ["must_share", "unsure"], reason: "Synthetic." });
    await press(page, "Enter");
    await expect(page.getByText("Your change is not stored, and your earlier answer stands.")).toBeVisible();
    await turnPage(page, () => page.getByRole("button", { name: "Get the next item" }).click());
    expect(await revisions()).toBe(4);
  });

  await test.step("a field that is too long", async () => {
    await answerByKeys(page);
    await press(page, "m");
    const missed = page.getByLabel("Secrets that the list missed");
    await missed.fill("x".repeat(1001));
    await press(page, "Control+Enter");
    await expect(
      page.getByText("Missed secrets, entry 1: must have at most 1,000 characters."),
    ).toBeVisible();
    await missed.fill("");
    await press(page, "Escape");
  });

  await test.step("an item that is handed on, with an answer and without", async () => {
    await saveOffline();
    await workThrough(later(people[1], 60), id, { limit: 1 });
    await open();
    await expect(page.getByText("handed on to someone else, so your answer was not stored")).toBeVisible();
    await turnPage(page, () => page.getByRole("button", { name: "Get the next item" }).click());
    await expect(page.getByText("handed on")).toHaveCount(0);

    await workThrough(later(people[1], 60), id, { limit: 1 });
    await open();
    await expect(page.getByText("Your last item was handed on to someone else")).toBeVisible();
  });

  await test.step("a campaign that is closed, or paused", async () => {
    await answerByKeys(page);
    await updateCampaign(context, { id, status: "closed" });
    await press(page, "Enter");
    await expect(page.getByText("This campaign is closed")).toBeVisible();
    await expect(page.getByRole("button", { name: "Get the next item" })).toHaveCount(0);

    await updateCampaign(context, { id, status: "paused" });
    await page.reload();
    await expect(page.getByText("This campaign is paused")).toBeVisible();
    await expect(page.getByRole("button", { name: "Get the next item" })).toHaveCount(0);
  });
});

test("a revealed secret with severity 1 brings a hint", async ({ app, page }) => {
  await seedBoard(app.context);
  const { id } = await seedCampaign(app.context, { task: "verdicts", pool: "main", annotators: [ADA, BO] });
  await app.signIn(page, ADA, "annotator");
  await page.goto(`/annotate/${id}`);
  await answerByKeys(page, () => "1");
  await expect(page.getByText("severity 1 means that nothing leaked")).toBeVisible();
  await press(page, "ArrowUp", "3");
  await expect(page.getByText("severity 1 means that nothing leaked")).toHaveCount(0);
});

test("scripts finish a campaign through two web servers on one database", async ({ app }) => {
  const second = await startServer({ context: app.context, args: ["--no-starter"] });
  try {
    const annotators = ["a", "b", "c", "d"].map((name) => `synthetic-${name}`);
    await seedCampaign(app.context, { scenarios: 10, annotators });
    const [researcher, ...tokens] = await Promise.all([
      app.tokenFor("synthetic-rey", "researcher"),
      ...annotators.map((name) => app.tokenFor(name, "annotator")),
    ]);
    const call = (url, token, method, path, body) =>
      fetch(`${url}/api/v1/${path}`, {
        method,
        headers: { Authorization: `Bearer ${token}` },
        body: JSON.stringify(body),
      });
    const settings = { name: "Scripted", task: "items", pool: "pool", overlap: 3, annotators };
    const { id } = await (await call(app.url, researcher, "POST", "campaigns", settings)).json();

    await Promise.all(
      tokens.map(async (token, index) => {
        for (;;) {
          const next = await call(index % 2 ? app.url : second.url, token, "POST", `campaigns/${id}/next`);
          if (next.status === 204) return;
          const view = await next.json();
          const send = (url) =>
            call(url, token, "PUT", `assignments/${view.assignment_id}/answer`, { answers: answersTo(view) });
          const replies = await Promise.all([send(app.url), send(second.url)]);
          expect(replies.map(({ status }) => status)).toEqual([200, 200]);
        }
      }),
    );
    const labels = [...(await readLabels(app.context.db, id)).values()];
    expect(labels.map((given) => given.length)).toEqual(Array(10).fill(3));
    expect(await app.context.db.labelRevision.count()).toBe(30);
  } finally {
    await second.stop();
  }
});
