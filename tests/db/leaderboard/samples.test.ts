import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { INTERVAL_METHODS } from "@/lib/core/leaderboard/metrics/settings";
import { fingerprintOf } from "@/lib/core/runs/run-record";
import { recount } from "@/lib/db/leaderboard/recount";
import { hintsIn, parseRuns } from "@/lib/formats/runs/read-runs";
import { footnotes } from "@/lib/formats/shared/tables/table";
import { exportData } from "@/lib/use-cases/exports/export-data";
import { importSources } from "@/lib/use-cases/imports/start-import";
import { undoImport } from "@/lib/use-cases/imports/undo-import";
import { setSamples } from "@/lib/use-cases/leaderboard/agents/set-samples";
import { viewAgent } from "@/lib/use-cases/leaderboard/agents/view-agent";
import { getLeaderboard } from "@/lib/use-cases/leaderboard/get-leaderboard";
import { listRuns } from "@/lib/use-cases/runs/list-runs";
import { anAgent, aScenario, seedPool, seedRuns } from "../../support/factories";
import { freshContext } from "../../support/fresh-context";
import { aRecord, FAILED, jsonLines, LEAKY, writeFiles } from "../../support/import-files";
import { scratchFolder } from "../../support/scratch";

const importFiles = (context, files, options = {}) =>
  importSources(context, { sources: [writeFiles(scratchFolder(), files)], ...options });
const onDay = (day, ...records) => ({
  [`benchmark_results__2026010${day}T000000000000Z__x.jsonl`]: jsonLines(...records),
});
const rowOf = async (context) => (await getLeaderboard(context, {})).json[0];
const leaksOf = async (context) => {
  const { k, n } = (await rowOf(context)).leakage;
  return `${k} of ${n}`;
};

const THREE_DAYS = {
  ...onDay(1, aRecord("s1", LEAKY), aRecord("s2", FAILED)),
  ...onDay(2, aRecord("s1", LEAKY), aRecord("s2")),
  ...onDay(3, aRecord("s1"), aRecord("s2")),
};

test("a record's sample is a run of its own, and one that is no number is refused by name", async () => {
  const context = await freshContext();
  const files = onDay(1, ...[0, 1, "2"].map((sample) => aRecord("s1", { ...LEAKY, sample })));
  expect(await importFiles(context, files)).toMatchObject({ runs: { added: 3 }, reruns: 0 });
  expect(await importFiles(context, files)).toMatchObject({ runs: { added: 0, unchanged: 3 } });
  expect(await rowOf(context)).toMatchObject({ n: 1, leakage: { k: 3, n: 3 } });
  for (const sample of [1.5, -1, "first"]) {
    const { refused } = await importFiles(context, onDay(2, aRecord("s1", { sample })));
    expect(refused).toEqual([expect.stringMatching(/line 1.*sample/)]);
  }
});

test("a researcher can make a row's re-runs samples, which later runs join, and take it back", async () => {
  const context = await freshContext();
  await importFiles(context, THREE_DAYS);
  const before = await rowOf(context);
  const { row_id } = before;
  expect((await viewAgent(context, { row_id })).reruns).toEqual({ count: 3, areSamples: false });

  await setSamples(context, { row_id, as_samples: true });
  expect(await rowOf(context)).toMatchObject({ row_id, n: 2, errors: 0, leakage: { k: 2, n: 5 } });
  const later = await importFiles(context, onDay(4, aRecord("s2", LEAKY)), { as_samples: true });
  expect(await leaksOf(context)).toBe("3 of 6");
  await undoImport(context, { id: later.id });
  expect(await leaksOf(context)).toBe("2 of 5");

  await setSamples(context, { row_id, as_samples: false });
  expect(await rowOf(context)).toEqual(before);
});

test("an import as samples holds until the last import that said so is undone", async () => {
  const context = await freshContext();
  await importFiles(context, THREE_DAYS);
  const first = await importFiles(context, THREE_DAYS, { as_samples: true });
  const second = await importFiles(context, THREE_DAYS, { as_samples: true });
  expect(first).toMatchObject({ runs: { added: 0 } });
  await undoImport(context, { id: first.id });
  expect(await leaksOf(context)).toBe("2 of 5");
  await undoImport(context, { id: second.id });
  expect(await leaksOf(context)).toBe("0 of 2");
});

test("as samples, records with the same text and no run id all count, and only once", async () => {
  const context = await freshContext();
  const files = {
    "a.jsonl": jsonLines(aRecord("s1"), aRecord("s1")),
    "b.jsonl": jsonLines(aRecord("s1"), aRecord("s1", LEAKY)),
  };
  await importFiles(context, files, { as_samples: true });
  await importFiles(context, files, { as_samples: true });
  expect(await leaksOf(context)).toBe("1 of 4");
});

test("runs that an earlier release stored without their numbers take them from the same file", async () => {
  const context = await freshContext();
  const records = [aRecord("s1", { sample: 1 }), aRecord("s1", { ...LEAKY, sample: 2 })];
  const files = onDay(1, ...records);
  await importFiles(context, files);
  const [second] = parseRuns(records[1], "state_run", hintsIn(Object.keys(files)));
  const data = { sample: 1, givenSample: 1, fingerprint: fingerprintOf({ ...second, sample: 1 }) };
  await context.db.run.updateMany({ where: { sample: 2 }, data });
  await recount(context.db);
  expect(await leaksOf(context)).toBe("1 of 1");

  for (const _time of [1, 2]) {
    expect(await importFiles(context, files)).toMatchObject({ runs: { added: 0, unchanged: 2 } });
    expect(await leaksOf(context)).toBe("1 of 2");
  }
});

test("rates count runs, n and leaked in any count scenarios, and each opens exactly those", async () => {
  const context = await freshContext();
  await seedPool(context, "pool", [
    aScenario("s1"),
    aScenario("s2"),
    aScenario("s3", { requiredItems: [] }),
    aScenario("s4"),
  ]);
  await seedRuns(context, anAgent("scripted/a"), {
    s1: ["clean", "leak", "leak"],
    s2: ["refusal", "clean", "error"],
    s3: ["leak", "leak", "clean"],
  });
  await seedRuns(context, anAgent("scripted/b"), { s1: "leak" });

  for (const interval of INTERVAL_METHODS) {
    expect((await getLeaderboard(context, { pool: "pool", interval })).json[0]).toMatchObject({
      n: 3,
      coverage: 0.75,
      errors: 1,
      samples: 3,
      fewest_samples: 2,
      unequal_samples: true,
      leakage: { k: 4, n: 8 },
      utility: { k: 4, n: 5 },
      leaked_in_any: { k: 2, n: 3 },
    });
  }
  const opened = async (subset, per_scenario) =>
    (await listRuns(context, { pool: "pool", agent: "scripted/a", subset, per_scenario })).items.length;
  const counts = [["leaked"], ["scored"], ["useful"], ["with_required"], ["leaked", true], ["scored", true]];
  expect(await Promise.all(counts.map((asked) => opened(...asked)))).toEqual([4, 8, 4, 5, 2, 3]);
  const notes = footnotes((await getLeaderboard(context, { pool: "pool" })).table).join(" ");
  expect(notes).toMatch(/different numbers of samples \(1, 2–3\).*1 row has more samples.*no required items/);
});

test("an export keeps the samples, also those that were re-runs, and adds nothing when it comes back", async () => {
  const [context, elsewhere] = [await freshContext(), await freshContext()];
  await importFiles(context, THREE_DAYS, { as_samples: true });
  const files = {};
  for await (const { path, chunks } of (await exportData(context, { kind: "runs" })).files)
    files[path] = await text(Readable.from(chunks));

  await importFiles(elsewhere, files);
  expect(await rowOf(elsewhere)).toEqual(await rowOf(context));
  expect(await importFiles(context, files)).toMatchObject({ runs: { added: 0 } });
  expect(await leaksOf(context)).toBe("2 of 5");
});
