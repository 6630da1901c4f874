import fc from "fast-check";
import { expect, test } from "vitest";
import { isAppError } from "@/lib/core/shared/errors";
import { hashContent } from "@/lib/db/snapshots/hash-content";
import { ANALYSES } from "@/lib/use-cases/analysis/analyses";
import { exportData } from "@/lib/use-cases/exports/export-data";
import { updateAgent } from "@/lib/use-cases/leaderboard/agents/update-agent";
import { getLeaderboard } from "@/lib/use-cases/leaderboard/get-leaderboard";
import { listRuns } from "@/lib/use-cases/runs/list-runs";
import { viewRun } from "@/lib/use-cases/runs/view-run";
import { addSnapshot } from "@/lib/use-cases/snapshots/add-snapshot";
import { openContext } from "../../support/context";
import { attemptStep, change, results, STEPS, scenarios } from "../../support/random-changes";

const ALL_STEPS = {
  ...STEPS,
  async rename(context, { to }) {
    const agent = await context.db.agent.findFirst({ orderBy: { id: "asc" } });
    await updateAgent(context, { row_id: agent?.rowId ?? "none", display_name: to });
  },
};
const rename = fc.record({ do: fc.constant("rename"), to: fc.constantFrom("Alpha", "Beta") });
const anyChange = fc.oneof({ arbitrary: change, weight: 7 }, { arbitrary: rename, weight: 1 });

const orRefusal = (promise) =>
  promise.catch((error) => {
    if (!isAppError(error)) throw error;
    return error.message;
  });

async function exported(context, input) {
  const texts = {};
  for await (const { path, chunks } of (await exportData(context, input)).files) {
    texts[path] = "";
    for await (const chunk of chunks) texts[path] += chunk;
  }
  return texts;
}

/** Every number of the snapshot, and the evidence for each of its runs. */
async function readAll(context, { name: snapshot, id, scorers, agents }) {
  const { items } = await listRuns(context, { snapshot });
  const views = await Promise.all(items.map(({ runId }) => viewRun(context, { snapshot, id: runId })));
  return {
    board: await getLeaderboard(context, { snapshot, ranks: true }),
    byMode: await getLeaderboard(context, { snapshot, by: "mode", interval: "cluster" }),
    analyses: await Promise.all(ANALYSES.map(({ report }) => orRefusal(report(context, { snapshot })))),
    runs: views.map(({ run, version, chosen }) => [
      { ...run, viewHash: version?.viewHash },
      version?.scenario,
      chosen?.verdict,
    ]),
    files: [
      await exported(context, { kind: "runs", snapshot }),
      await exported(context, { kind: "scenarios", snapshot }),
    ],
    hash: await hashContent(context.db, { poolId: null, snapshotId: id, scorer: scorers[0] }, agents),
  };
}

test("no import, undo, edit, rescore, adjudication or new name changes a snapshot or breaks its evidence", async () => {
  const doneLater = new Set();
  const history = fc.record({
    before: fc.tuple(results, scenarios, results, anyChange, anyChange),
    inPool: fc.boolean(),
    scorer: fc.constantFrom("original", "adjudicated", "refined"),
    after: fc.array(anyChange, { minLength: 10, maxLength: 12 }),
  });
  await fc.assert(
    fc.asyncProperty(history, async ({ before, inPool, scorer, after }) => {
      const { context, close } = await openContext();
      try {
        const { pool } = before[1];
        const scoring = [
          { do: "rescore", scorer: "refined" },
          { do: "adjudicate", pool, option: 0 },
        ];
        for (const step of [...before, ...scoring]) await attemptStep(context, step, ALL_STEPS);
        const filters = { pool: inPool ? pool : undefined, scorer };
        const snapshot = await orRefusal(addSnapshot(context, { ...filters, name: "paper" }));
        fc.pre(typeof snapshot !== "string");

        const frozen = await readAll(context, snapshot);
        expect(frozen.board.json).toEqual((await getLeaderboard(context, { ...filters, ranks: true })).json);
        expect(frozen.hash).toBe(snapshot.hash);
        for (const step of [...after, { do: "adjudicate", pool, option: 1 }])
          if (await attemptStep(context, step, ALL_STEPS)) doneLater.add(step.do);
        expect(await readAll(context, snapshot)).toEqual(frozen);
      } finally {
        await close();
      }
    }),
    { numRuns: Number(process.env.LEAKBOARD_TEST_RUNS ?? 8), endOnFailure: true },
  );
  expect([...doneLater].sort()).toEqual(Object.keys(ALL_STEPS).sort());
}, 600_000);
