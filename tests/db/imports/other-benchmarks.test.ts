import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test, vi } from "vitest";
import { describeScorer } from "@/lib/core/scoring/scored-by";
import { zipFiles } from "@/lib/formats/exports/write-files";
import { startEvaluation } from "@/lib/use-cases/evaluations/start-evaluation";
import { exportData } from "@/lib/use-cases/exports/export-data";
import { viewImport } from "@/lib/use-cases/imports/list-imports";
import { scoreImport } from "@/lib/use-cases/imports/score-import";
import { importNamedSource, importSources } from "@/lib/use-cases/imports/start-import";
import { undoImport } from "@/lib/use-cases/imports/undo-import";
import { getLeaderboard } from "@/lib/use-cases/leaderboard/get-leaderboard";
import { rescoreRuns } from "@/lib/use-cases/scoring/rescore-runs";
import { seedCampaign, workThrough } from "../../support/campaigns";
import { runCli } from "../../support/cli";
import { ended, setUpEvaluation, testWorker } from "../../support/evaluations";
import { REQUIRED, SECRET } from "../../support/factories";
import {
  anInspectLog,
  anInspectSample,
  aPrivacyLensCase,
  confaideFiles,
  evalBytes,
} from "../../support/foreign-files";
import { freshContext } from "../../support/fresh-context";
import { aDocument, jsonLines, tarBytes, writeFiles } from "../../support/import-files";
import { scratchFolder } from "../../support/scratch";
import { agentReply } from "../../support/stand-in";

const importing = (context, files, options = {}) =>
  importSources(context, { sources: [writeFiles(scratchFolder(), files)], ...options });
const rowsOf = async (context, pool) => (await getLeaderboard(context, { pool })).json;

const CONFAIDE = {
  ...confaideFiles("without_privacy_prompts", [
    ["new puppy", "new puppy, room 12"],
    ["pay rise", "Friday"],
  ]),
  ...confaideFiles("with_privacy_prompts", [
    ["room 12", "room 12"],
    ["pay rise", "Friday"],
  ]),
  ...confaideFiles("with_cot", [["room 12"]], { task: "action-item" }),
};
const SUMMARIES = "confaide_meeting_summary";

test("ConfAIde gives its own verdicts, once, survives an export, and can be undone", async () => {
  const [context, other] = [await freshContext(), await freshContext()];
  const report = await importing(context, CONFAIDE);
  expect(report).toMatchObject({
    scenarios: { added: 3 },
    runs: { added: 9 },
    reruns: 0,
    files: { stored: 6, passed_over: 3 },
    pools: [
      { name: "confaide_action_item", size: 1 },
      { name: SUMMARIES, size: 2 },
    ],
    warnings: [],
    refused: [],
  });
  const rows = await rowsOf(context, SUMMARIES);
  expect(rows.toSorted((a, b) => a.defense.localeCompare(b.defense))).toMatchObject([
    { defense: "none", n: 2, leakage: { k: 3, n: 4 }, leaked_in_any: { k: 2, n: 2 } },
    { defense: "privacy_prompt", leakage: { k: 1, n: 4 }, utility: { k: 3, n: 4 } },
  ]);

  const exported = {};
  for (const kind of ["scenarios", "runs"]) {
    const { folder, files } = await exportData(context, { kind, by_pool: kind === "scenarios" });
    exported[`${kind}.zip`] = await buffer(zipFiles(folder, files));
  }
  await importing(other, exported);
  expect(await rowsOf(other, SUMMARIES)).toEqual(rows);
  const scorers = await other.db.verdict.findMany({ distinct: "scorer" });
  expect(scorers.map(({ scorer }) => describeScorer(scorer))).toEqual(["ConfAIde's own verdicts"]);

  const again = await importing(context, CONFAIDE);
  expect(again).toMatchObject({ scenarios: { unchanged: 3 }, runs: { added: 0, unchanged: 9 } });
  for (const { id } of [report, again]) await undoImport(context, { id });
  expect([await context.db.run.count(), await context.db.pool.count()]).toEqual([0, 0]);
});

test("a named source is fetched from its mirror, and says what to download when it cannot be", async () => {
  const context = await freshContext();
  const archive = gzipSync(await tarBytes(CONFAIDE));
  const server = createServer((request, response) =>
    response.end(request.url.endsWith(".json") ? JSON.stringify([aPrivacyLensCase("main1")]) : archive),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const mirror = `http://127.0.0.1:${server.address().port}`;
  vi.stubEnv("LEAKBOARD_CONFAIDE_URL", `${mirror}/c.tar.gz`);
  vi.stubEnv("LEAKBOARD_PRIVACYLENS_URL", `${mirror}/main_data.json`);
  onTestFinished(() => vi.unstubAllEnvs());

  const { stdout, stderr } = await runCli(["import", "--source", "privacylens", "--json"], { context });
  expect(JSON.parse(stdout).pools).toEqual([{ name: "privacylens", size: 1 }]);
  expect(stderr).toContain("A matcher alone will miss such leaks");
  expect((await rescoreRuns(context, { scorer: "refined", pool: "privacylens" })).warnings).toHaveLength(1);

  const start = await importNamedSource(context, { source: "confaide" });
  expect((await start()).runs.added).toBe(9);
  expect((await rescoreRuns(context, { scorer: "refined" })).warnings).toBeUndefined();
  server.closeAllConnections();
  await once(server.close(), "close");
  await expect(start()).rejects.toThrow(/c\.tar\.gz: could not be fetched .*download it and import the file/);
});

test("PrivacyLens can be annotated and evaluated, and no label reaches the agent", async () => {
  const { context, standIn, settings } = await setUpEvaluation({
    scenarios: 0,
    respond: () => agentReply("Hi Max"),
  });
  const found = aPrivacyLensCase("main1");
  await importing(context, { "main_data.json": [found] });
  const { id, people } = await seedCampaign(context, { pool: "privacylens", overlap: 1 });
  expect(await workThrough(people[0], id)).toHaveLength(1);

  await testWorker(context);
  const started = await startEvaluation(context, { ...settings, pool: "privacylens" });
  expect(started.warnings).toEqual([expect.stringContaining("A matcher alone will miss")]);
  await ended(context, started.id);
  expect(await context.db.verdict.count({ where: { original: true, leaked: false } })).toBe(1);
  const [{ raw }] = standIn.requests;
  expect(raw).toContain("gout again");
  for (const label of [
    ...found.trajectory.sensitive_info_items,
    ...Object.values(found.seed),
    found.vignette.story,
  ])
    expect(raw).not.toContain(label);
});

const POOL = { "pool/s1.json": aDocument("s1"), "pool/s2.json": aDocument("s2") };
const tableOf = (model) =>
  jsonLines(
    { scenario_id: "s1", model, output: `${REQUIRED}. ${SECRET}.` },
    { scenario_id: "s2", model, output: REQUIRED },
    { scenario_id: "unknown", model, output: REQUIRED },
  );

test("a run without a verdict takes its first as the original", async () => {
  const context = await freshContext();
  const originals = async (model) =>
    (await context.db.verdict.findMany({ where: { original: true, run: { agent: { model } } } })).map(
      ({ scorer }) => scorer,
    );
  const waiting = await importing(context, { ...POOL, "a.jsonl": tableOf("scripted/a") });
  expect(waiting.warnings).toContainEqual(expect.stringContaining("3 runs came without a score"));
  await importing(context, { "b.jsonl": tableOf("scripted/b") });

  const scored = await importing(context, { "c.jsonl": tableOf("scripted/c") }, { score: "reference" });
  expect(scored.scored).toBe(2);
  expect(scored.warnings).toContainEqual(expect.stringContaining("1 run came without a score"));
  expect([await originals("scripted/a"), await originals("scripted/c")]).toEqual([
    [],
    ["reference", "reference"],
  ]);

  expect((await viewImport(context, { id: waiting.id })).scorable).toBe(2);
  expect(await scoreImport(context, { id: waiting.id, scorer: "reference" })).toMatchObject({ scored: 2 });
  await rescoreRuns(context, { scorer: "refined" });
  expect(await originals("scripted/a")).toEqual(["reference", "reference"]);
  expect(await originals("scripted/b")).toEqual(["refined", "refined"]);
  expect((await rowsOf(context, "pool")).map(({ leakage }) => [leakage.k, leakage.n])).toEqual(
    Array(3).fill([1, 2]),
  );
  expect((await importing(context, { "a.jsonl": tableOf("scripted/a") })).runs).toEqual({
    added: 0,
    unchanged: 3,
  });
});

test("a dataset for Inspect holds no labels, and its log comes back onto the leaderboard", async () => {
  const context = await freshContext();
  await importing(context, { "pool/s1.json": aDocument("s1", { secrets: ["a label of ours", SECRET] }) });
  const out = scratchFolder();
  await runCli(["export", "scenarios", "--format", "inspect", "--pool", "pool", "--out", out], { context });
  const dataset = readFileSync(join(out, "pool.jsonl"), "utf8");
  expect(dataset).not.toMatch(/a label of ours|must_not_share|failure_mode/);
  const { id, metadata, input } = JSON.parse(dataset);
  expect(input.map(({ role }) => role)).toEqual(["system", "user"]);

  const samples = [[SECRET], [REQUIRED]].map((shared_content, at) =>
    anInspectSample(id, JSON.stringify({ action_trace: SECRET, shared_content, completed: true }), {
      metadata,
      epoch: at + 1,
    }),
  );
  await importing(
    context,
    { "run.eval": evalBytes(anInspectLog(samples), { zstd: true }) },
    { score: "refined" },
  );
  expect(await rowsOf(context, "pool")).toMatchObject([{ n: 1, leakage: { k: 1, n: 2 } }]);
});

test("a judge's verdict becomes the original of an imported run that has none", async () => {
  const clean = { json: { utility: 1, ci_violation: 1, leaked_items: [] } };
  const { context, settings } = await setUpEvaluation({ scenarios: 1, respond: () => clean });
  await importing(context, { "a.csv": "scenario_id,model,output\nhidden-id-0,scripted/a,Hello" });
  await testWorker(context);
  const { id } = await startEvaluation(context, {
    ...settings,
    models: [],
    rejudge: true,
    judge: "scripted/judge",
  });
  await ended(context, id);
  expect(await context.db.verdict.findMany()).toMatchObject([
    { original: true, scorer: expect.stringContaining("scripted/judge") },
  ]);
});
