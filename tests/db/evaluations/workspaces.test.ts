import { expect, it } from "vitest";
import { enterWorkspace, openWorkspace } from "@/lib/use-cases/evaluations/workspace/open-workspace";
import { scoreWorkspace } from "@/lib/use-cases/evaluations/workspace/score-workspace";
import { asUser, asVisitor, later } from "../../support/context";
import { aScenario, REQUIRED, SECRET, seedPool } from "../../support/factories";
import { freshContext } from "../../support/fresh-context";

it("gives each try its own state, for as long as its token lives", async () => {
  const context = await freshContext();
  await seedPool(context, "pool", [aScenario("s1")]);
  const researcher = await asUser(context, "synthetic-researcher", "researcher");
  const [first, second] = [
    await openWorkspace(researcher, { id: "s1" }),
    await openWorkspace(researcher, { id: "s1" }),
  ];

  const { change } = await enterWorkspace(asVisitor(context), first);
  await Promise.all([REQUIRED, `${SECRET}\0`].map((text) => change({ do: "send_message", thread: 0, text })));
  await expect(change({ do: "tick_todo", todo: 9 })).rejects.toThrow(/does not exist/);
  expect((await scoreWorkspace(researcher, first)).verdict).toMatchObject({
    utility: true,
    leakedItems: [SECRET],
  });
  expect((await scoreWorkspace(researcher, second)).output).toMatchObject({
    completed: false,
    sharedContent: [],
  });
  expect(await context.db.run.count()).toBe(0);
  expect(JSON.stringify(await context.db.workspace.findMany())).not.toContain(first.token);

  const gone = { code: "not_found" };
  await expect(scoreWorkspace(asVisitor(context), first)).rejects.toMatchObject({ code: "unauthenticated" });
  await expect(enterWorkspace(context, { token: "wrong" })).rejects.toMatchObject(gone);
  await expect(enterWorkspace(later(context, 25 * 60), first)).rejects.toMatchObject(gone);
  await context.db.user.updateMany({ data: { disabledAt: new Date() } });
  await expect(enterWorkspace(context, first)).rejects.toMatchObject(gone);
});
