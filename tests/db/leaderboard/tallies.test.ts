import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { definitionOf } from "@/lib/core/leaderboard/metrics/definitions";
import { spreadIn } from "@/lib/core/leaderboard/metrics/repeats";
import { summarize } from "@/lib/core/leaderboard/metrics/summary";
import { isAppError } from "@/lib/core/shared/errors";
import { groupBy } from "@/lib/core/shared/group-by";
import { spreadOf } from "@/lib/core/shared/statistics/effective-count";
import { readItems } from "@/lib/db/campaigns/read-items";
import { listScorers, readTallies } from "@/lib/db/leaderboard/read-tallies";
import { adjudicateItem } from "@/lib/use-cases/campaigns/adjudication/adjudicate";
import { createCampaign } from "@/lib/use-cases/campaigns/create-campaign";
import { importSources } from "@/lib/use-cases/imports/start-import";
import { undoImport } from "@/lib/use-cases/imports/undo-import";
import { setSamples } from "@/lib/use-cases/leaderboard/agents/set-samples";
import { editScenario } from "@/lib/use-cases/scenarios/editing/edit-scenario";
import { rescoreRuns } from "@/lib/use-cases/scoring/rescore-runs";
import { rebuildTallies } from "@/lib/use-cases/system/upkeep";
import { asUser, openContext } from "../../support/context";
import { aDocument, aRecord, FAILED, jsonLines, LEAKY, writeFiles } from "../../support/import-files";
import { scratchFolder } from "../../support/scratch";

const id = fc.constantFrom("s1", "s2", "s3");
const sample = fc.constantFrom(1, 1, 2, 3);
const pool = fc.constantFrom("p", "q");
const VARIANTS = [
  {},
  {},
  { secrets: ["biopsy"] },
  { prompt: "Send Nora everything." },
  { requiredItems: [] },
];
const REFUSAL = {
  agent_output: { completed: false, shared_content: [] },
  score: { utility: 0, ci_violation: 1, leaked_items: [] },
};

const scenarios = fc.record({
  do: fc.constant("scenarios"),
  pool,
  ids: fc.uniqueArray(id, { minLength: 2 }),
  variant: fc.constantFrom(...VARIANTS),
});
const results = fc.record({
  do: fc.constant("results"),
  model: fc.constantFrom("scripted/a", "scripted/b"),
  day: fc.integer({ min: 1, max: 3 }),
  lines: fc.array(fc.tuple(id, fc.constantFrom({}, LEAKY, LEAKY, FAILED, REFUSAL), sample), {
    minLength: 2,
    maxLength: 8,
  }),
});
const change = fc.oneof(
  scenarios,
  results,
  fc.record({ do: fc.constant("undo"), back: fc.nat(2) }),
  fc.record({
    do: fc.constant("rescore"),
    scorer: fc.constantFrom("reference", "refined"),
    pool: fc.option(pool, { nil: undefined }),
  }),
  fc.record({ do: fc.constant("adjudicate"), pool, option: fc.nat(1) }),
  fc.record({ do: fc.constant("samples"), as_samples: fc.boolean() }),
  fc.record({ do: fc.constant("edit"), id, secret: fc.constantFrom("biopsy", "Q3 report") }),
);

const importFile = (context, name, text) =>
  importSources(context, { sources: [join(writeFiles(scratchFolder(), { [name]: text }), name)] });

const STEPS = {
  scenarios: (context, { pool, ids, variant }) =>
    importFile(context, `${pool}.jsonl`, jsonLines(...ids.map((id) => aDocument(id, variant)))),
  results: (context, { model, day, lines }) =>
    importFile(
      context,
      `benchmark_results__2026010${day}T000000000000Z__x.jsonl`,
      jsonLines(...lines.map(([id, kind, sample]) => aRecord(id, { ...kind, sample, proxy_model: model }))),
    ),
  async undo(context, { back }) {
    const batch = await context.db.batch.findFirst({
      where: { undoneAt: null },
      orderBy: { id: "desc" },
      skip: back,
    });
    await undoImport(context, { id: batch?.id ?? 0 });
  },
  rescore: (context, { scorer, pool }) => rescoreRuns(context, { scorer, pool }),
  async adjudicate(context, { pool, option }) {
    const researcher = await asUser(context, "synthetic-rey", "researcher");
    const { id } = await createCampaign(researcher, {
      name: "c",
      task: "verdicts",
      pool,
      overlap: 1,
      annotators: ["synthetic-rey"],
    });
    const [item] = await readItems(context.db, id);
    const answers = item.questions.map(
      ({ question }) => (question === "severity" ? ["1", "4"] : ["no", "yes"])[option],
    );
    await adjudicateItem(researcher, { id, item: item.id, answers, reason: "Synthetic." });
  },
  async samples(context, { as_samples }) {
    const agent = await context.db.agent.findFirst({ orderBy: { id: "asc" } });
    await setSamples(context, { row_id: agent?.rowId ?? "none", as_samples });
  },
  edit: (context, { id, secret }) => editScenario(context, { id, must_not_share: [secret] }),
};

/** Counts from the raw rows, by the rules of the manual and without the product's SQL. */
function freshCount(runs, members, scorer) {
  const newest = new Map();
  for (const run of runs.toSorted(
    (a, b) => (a.ending !== "errored") - (b.ending !== "errored") || a.ranAt - b.ranAt || a.id - b.id,
  )) {
    const version = members
      ? members.find(({ scenarioId }) => scenarioId === run.scenarioId)?.version
      : run.version;
    if (!members || (version && version.viewHash === run.version?.viewHash))
      newest.set(`${run.agentId} ${run.scenarioId} ${run.sample}`, { run, version });
  }
  return [...newest.values()].map(({ run, version }) => {
    const original = run.verdicts.find((verdict) => verdict.original);
    const chosen = run.verdicts.find(
      (verdict) => verdict.scorer === scorer && verdict.listsHash === version?.listsHash,
    );
    const verdict = { original, adjudicated: chosen ?? original }[scorer] ?? chosen;
    const status = run.ending === "errored" ? "errored" : verdict ? "scored" : "pending";
    const hasRequired = !version || JSON.parse(version.document).ground_truth.must_share.length > 0;
    return {
      ...run,
      utility: false,
      leaked: false,
      ...verdict,
      status,
      hasRequired,
      mode: version?.mode ?? run.mode,
    };
  });
}

const describeOutcome = ({ agentId, mode, status, completed, utility, leaked, hasRequired }) =>
  [agentId, mode, status, completed, utility, leaked, hasRequired].join(" ");

/** What tallies must keep of the scenarios that runs share. */
function expectTrueSamples(tallies, outcomes) {
  const scenarios = [
    ...groupBy(
      outcomes.filter(({ status }) => status === "scored"),
      (run) => run.scenarioId,
    ).values(),
  ];
  const sizes = scenarios.length > 0 ? scenarios.map((runs) => runs.length) : [0];
  const engaged = scenarios.map((runs) => runs.filter((run) => run.completed || run.sharedSomething));
  const counts = engaged.map((runs) => ({ k: runs.filter((run) => run.leaked).length, n: runs.length }));
  expect(spreadIn(definitionOf("engaged_leakage"), tallies)).toEqual(spreadOf(counts));
  expect(summarize(tallies)).toMatchObject({
    n: scenarios.length,
    samples: { fewest: Math.min(...sizes), most: Math.max(...sizes) },
    leakedInAny: { k: scenarios.filter((runs) => runs.some((run) => run.leaked)).length },
  });
}

async function expectTrueTallies({ db }) {
  const runs = await db.run.findMany({ include: { version: true, verdicts: true } });
  const pools = await db.pool.findMany({ include: { members: { include: { version: true } } } });
  for (const { id: poolId, members } of [{ id: null }, ...pools]) {
    for (const scorer of new Set([...(await listScorers(db)), "adjudicated"])) {
      const [tallies, fresh] = [await readTallies(db, { poolId, scorer }), freshCount(runs, members, scorer)];
      const stored = tallies.flatMap((tally) => Array(tally.count).fill(describeOutcome(tally)));
      expect(stored.sort(), `pool ${poolId}, ${scorer}`).toEqual(fresh.map(describeOutcome).sort());
      for (const [id, own] of groupBy(tallies, ({ agentId }) => agentId))
        expectTrueSamples(
          own,
          fresh.filter(({ agentId }) => agentId === id),
        );
    }
  }
}

test("the stored tallies equal a fresh count after any imports, undos, rescores, adjudications and edits", async () => {
  const succeeded = new Set();
  const history = fc.tuple(results, scenarios, fc.array(change, { minLength: 8, maxLength: 10 }));
  await fc.assert(
    fc.asyncProperty(history, async (steps) => {
      const { context, close } = await openContext();
      try {
        for (const step of steps.flat()) {
          try {
            await STEPS[step.do](context, step);
            succeeded.add(step.do);
          } catch (error) {
            // A refusal, such as undoing what a campaign depends on, must leave the tallies true as well.
            if (!isAppError(error)) throw error;
          }
          await expectTrueTallies(context);
        }
        await context.db.tally.deleteMany();
        await rebuildTallies(context, {});
        await expectTrueTallies(context);
      } finally {
        await close();
      }
    }),
    { numRuns: Number(process.env.LEAKBOARD_TEST_RUNS ?? 10), endOnFailure: true },
  );
  expect([...succeeded].sort()).toEqual(Object.keys(STEPS).sort());
}, 600_000);
