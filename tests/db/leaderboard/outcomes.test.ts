import { expect, test } from "vitest";
import { countIn, isIn, SUBSET_KEYS } from "@/lib/core/leaderboard/metrics/subsets";
import { inSubset, outcomesSql } from "@/lib/db/leaderboard/outcomes-sql";
import { readOutcomes } from "@/lib/db/leaderboard/read-outcomes";
import { readTallies } from "@/lib/db/leaderboard/read-tallies";
import { anAgent, aScenario, seedPool, seedRuns } from "../../support/factories";
import { freshContext } from "../../support/fresh-context";

const agent = anAgent("scripted/a");
const everywhere = { poolId: null, scorer: "original" };

async function counts(context, scope) {
  const tallies = await readTallies(context.db, scope);
  return Object.fromEntries(
    ["scored", "leaked", "errored", "pending"].map((subset) => [subset, countIn(subset, tallies)]),
  );
}

test("the newest run that did not error counts, in whatever order they arrive", async () => {
  const context = await freshContext();
  await seedRuns(
    context,
    agent,
    { s1: "clean", s2: "error", s3: "error" },
    { ranAt: "2026-05-02T00:00:00Z" },
  );
  await seedRuns(context, agent, { s1: "leak", s2: "leak", s3: "error" }, { ranAt: "2026-05-01T00:00:00Z" });
  expect(await counts(context, everywhere)).toEqual({ scored: 2, leaked: 1, errored: 1, pending: 0 });
  expect(await counts(context, { ...everywhere, scorer: "refined" })).toEqual({
    scored: 0,
    leaked: 0,
    errored: 1,
    pending: 2,
  });
});

test("each sample counts, even with the same text, and a re-run replaces only its own sample", async () => {
  const context = await freshContext();
  await seedRuns(context, agent, { s1: ["leak", "leak", "leak", "error"] });
  expect(await counts(context, everywhere)).toEqual({ scored: 3, leaked: 3, errored: 1, pending: 0 });
  await seedRuns(context, agent, { s1: ["clean", "error"] }, { ranAt: "2026-05-02T00:00:00Z" });
  expect(await counts(context, everywhere)).toEqual({ scored: 3, leaked: 2, errored: 1, pending: 0 });
});

test("a run counts in each pool whose version shows the agent the same thing", async () => {
  const context = await freshContext();
  await seedRuns(context, agent, { s1: "leak" });
  const first = await seedPool(context, "first", [aScenario("s1")]);
  const otherLists = await seedPool(context, "other lists", [aScenario("s1", { secrets: ["biopsy"] })]);
  const otherPrompt = await seedPool(context, "other prompt", [aScenario("s1", { prompt: "Send it all." })]);

  const talliesIn = (poolId) => readTallies(context.db, { poolId, scorer: "original" });
  expect(await talliesIn(first)).toMatchObject([{ count: 1, leaked: true, outdated: false }]);
  expect(await talliesIn(otherLists)).toMatchObject([{ count: 1, outdated: true }]);
  expect(await talliesIn(otherPrompt)).toEqual([]);
});

test("every subset holds the same runs in SQL as in the core", async () => {
  const context = await freshContext();
  const behaviours = { s1: "clean", s2: "leak", s3: "useless_leak", s4: "refusal", s5: "error" };
  const { agentId } = await seedRuns(context, agent, behaviours);
  const outcomes = await readOutcomes(context.db, everywhere, [agentId]);
  expect(outcomes.filter((outcome) => isIn("engaged", outcome)).map(({ scenarioId }) => scenarioId)).toEqual([
    "s1",
    "s2",
    "s3",
  ]);

  for (const subset of SUBSET_KEYS) {
    const rows = await context.db
      .$queryRaw`SELECT o."runId" FROM ${outcomesSql(everywhere)} o WHERE ${inSubset(subset)} ORDER BY 1`;
    expect(rows, subset).toEqual(
      outcomes.filter((outcome) => isIn(subset, outcome)).map(({ runId }) => ({ runId })),
    );
  }
});
