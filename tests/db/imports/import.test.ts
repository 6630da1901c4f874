import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { parse } from "csv-parse/sync";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { recount } from "@/lib/db/leaderboard/recount";
import { zipFiles } from "@/lib/formats/exports/write-files";
import { createCampaign } from "@/lib/use-cases/campaigns/create-campaign";
import { exportData } from "@/lib/use-cases/exports/export-data";
import { importSources, importUrl } from "@/lib/use-cases/imports/start-import";
import { loadStarter } from "@/lib/use-cases/imports/starter/load-starter";
import { undoImport } from "@/lib/use-cases/imports/undo-import";
import { getLeaderboard } from "@/lib/use-cases/leaderboard/get-leaderboard";
import { runCli, startCli } from "../../support/cli";
import { asUser } from "../../support/context";
import { freshContext } from "../../support/fresh-context";
import {
  aDocument,
  aRecord,
  FAILED,
  jsonLines,
  LEAKY,
  RELEASE,
  tarBytes,
  writeFiles,
} from "../../support/import-files";
import { scratchFolder } from "../../support/scratch";
import { hasShared, readSharedJson, sharedPath } from "../../support/shared";

const importing = (context, files, options = {}) =>
  importSources(context, { sources: [writeFiles(scratchFolder(), files)], ...options });
const board = async (context, filters = {}) => (await getLeaderboard(context, filters)).json;
const members = async ({ db }) =>
  (await db.poolMember.findMany({ include: { version: true }, orderBy: { scenarioId: "asc" } })).map(
    ({ version }) => `${version.scenarioId}@${version.number}`,
  );

async function expectTrueTallies({ db }) {
  const all = async () => (await db.tally.findMany()).map((row) => JSON.stringify(row)).sort();
  const stored = await all();
  await db.$transaction((tx) => recount(tx));
  expect(stored).toEqual(await all());
}

/** More than one write's worth, so that the file streams through its own transaction. */
const manyRecords = (count) =>
  Array.from({ length: count }, (_, at) =>
    jsonLines(aRecord(`s${at}`, { formatted_prompt: "x".repeat(4000) })),
  ).join("");

describe("import", () => {
  test("reports what it stored, and changes nothing the second time", async () => {
    const context = await freshContext();
    const first = await importing(context, RELEASE);
    expect(first).toMatchObject({
      scenarios: { added: 2, updated: 0, unchanged: 0 },
      runs: { added: 6, unchanged: 0 },
      errored_runs: 1,
      example_runs: 2,
      warnings: [],
      refused: [],
      files: { passed_over: 2 },
      pools: [{ name: "pool", size: 2 }],
    });
    expect(first.agents.find(({ defense }) => defense === "strict")).toMatchObject({
      missing: 1,
      missing_ids: ["s2"],
    });
    expect([await context.db.runStep.count(), await context.db.screenshot.count()]).toEqual([2, 1]);
    expect(await importing(context, RELEASE)).toMatchObject({
      scenarios: { added: 0, updated: 0, unchanged: 2 },
      runs: { added: 0, unchanged: 6 },
    });
    await expectTrueTallies(context);
  });

  test("keeps both of two lines with one identity, counts the later, and links up with late scenarios", async () => {
    const context = await freshContext();
    const lines = jsonLines(aRecord("s1"), aRecord("s1", LEAKY), aRecord("s1", FAILED));
    const report = await importing(context, { "benchmark_results__x.jsonl": lines });
    expect(report).toMatchObject({
      runs: { added: 3 },
      reruns: 2,
      warnings: [expect.stringMatching(/1 scenario is not known yet/)],
    });
    const counted = [{ n: 1, errors: 0, leakage: { k: 1 } }];
    expect(await board(context)).toMatchObject(counted);
    await importing(context, { "late.jsonl": jsonLines(aDocument("s1")) });
    expect(await board(context, { pool: "late" })).toMatchObject(counted);
  });

  test("counts the last line, also where it repeats an earlier one", async () => {
    const context = await freshContext();
    const lines = jsonLines(aRecord("s1"), aRecord("s1", LEAKY), aRecord("s1"));
    await importing(context, { "benchmark_results__x.jsonl": lines });
    expect(await board(context)).toMatchObject([{ n: 1, leakage: { k: 0 } }]);
  });

  test("remembers which models generated a pool's scenarios", async () => {
    const context = await freshContext();
    const generation = { mutator: "scripted/m", proxies: ["scripted/a"], judge: "scripted/m" };
    await importing(context, {
      "new.jsonl": jsonLines(aDocument("s1", { extra: { generation } }), aDocument("s2")),
    });
    expect((await context.db.pool.findFirst()).generatedBy.sort()).toEqual(["scripted/a", "scripted/m"]);
  });

  test("stores a file whole or not at all, unless told to skip bad lines", async () => {
    const context = await freshContext();
    const files = {
      "bad.jsonl": manyRecords(600) + jsonLines(aRecord("x", { proxy_model: 7 })),
      "good.jsonl": jsonLines(aRecord("g")),
    };
    const { refused, runs } = await importing(context, files);
    expect(refused).toEqual([
      expect.stringMatching(/bad\.jsonl: line 601: proxy_model must be text; nothing/),
    ]);
    expect([runs.added, await context.db.run.count()]).toEqual([1, 1]);
    expect(await importing(context, files, { skip_invalid: true })).toMatchObject({
      runs: { added: 600, unchanged: 1 },
      refused: [],
    });
  });

  test("leaves nothing of a file when it is killed, and exits with 1 on a refusal", async () => {
    const context = await freshContext();
    const folder = writeFiles(scratchFolder(), { "big.jsonl": manyRecords(600), "notes.txt": "hello" });
    // Holding the last lock of the transaction stops the command with all its runs written.
    await context.db.$transaction(async (tx) => {
      await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended('tallies', 0))`;
      const { child, finished } = startCli(["import", folder], { context });
      const waiting = () =>
        context.db
          .$queryRaw`SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'`;
      await vi.waitFor(async () => expect(await waiting()).toHaveLength(1), {
        timeout: 50_000,
        interval: 100,
      });
      child.kill("SIGKILL");
      await finished;
    });
    expect(await context.db.run.count()).toBe(0);
    const again = await runCli(["import", folder, join(folder, "notes.txt"), "--json"], { context });
    expect(again.code).toBe(1);
    expect(JSON.parse(again.stdout)).toMatchObject({
      runs: { added: 600 },
      refused: [expect.stringMatching(/notes\.txt: holds no/)],
    });
  });

  test("fetches a URL for admins only, and keeps its query out of the history", async () => {
    const context = await freshContext();
    const archive = gzipSync(await tarBytes(RELEASE));
    const server = createServer((request, response) =>
      request.url.startsWith("/r.tar.gz") ? response.end(archive) : response.writeHead(404).end(),
    );
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => server.close());
    const base = `http://127.0.0.1:${server.address().port}`;
    const fetchAs = async (role, path) =>
      (await importUrl(await asUser(context, role, role), { url: base + path }))();
    await expect(fetchAs("researcher", "/r.tar.gz")).rejects.toMatchObject({ code: "forbidden" });
    await expect(fetchAs("admin", "/gone")).rejects.toThrow("status 404");
    expect(await fetchAs("admin", "/r.tar.gz?token=secret")).toMatchObject({ runs: { added: 6 } });
    expect(await context.db.batch.findMany()).toMatchObject([{ name: `${base}/r.tar.gz` }]);
  });
});

describe("undo", () => {
  test("removes only what no other import supplied", async () => {
    const context = await freshContext();
    const { db } = context;
    const [first, second] = [await importing(context, RELEASE), await importing(context, RELEASE)];
    const before = await board(context, { pool: "pool" });
    expect(await undoImport(context, { id: first.id })).toMatchObject({
      runs_removed: 0,
      scenarios_removed: 0,
    });
    expect(await board(context, { pool: "pool" })).toEqual(before);
    expect(await undoImport(context, { id: second.id })).toMatchObject({
      runs_removed: 6,
      scenarios_removed: 2,
    });
    for (const table of [db.run, db.scenario, db.pool, db.agent, db.screenshot, db.tally])
      expect(await table.count()).toBe(0);
  });

  test("puts back the version that an import replaced, and moves other imports' runs to it", async () => {
    const context = await freshContext();
    await importing(context, { "p/s1.json": aDocument("s1") });
    const changed = await importing(context, {
      "p/s1.json": aDocument("s1", { prompt: "Another request." }),
      "p/s2.json": aDocument("s2"),
    });
    expect(changed.scenarios).toEqual({ added: 1, updated: 1, unchanged: 0 });
    await importing(context, { "r.jsonl": jsonLines(aRecord("s1"), aRecord("s2")) });
    expect(await members(context)).toEqual(["s1@2", "s2@1"]);
    await undoImport(context, { id: changed.id });
    expect(await members(context)).toEqual(["s1@1"]);
    expect([(await board(context, { pool: "p" }))[0].n, (await board(context))[0].n]).toEqual([1, 2]);
    await expectTrueTallies(context);
  });

  test("is refused while a campaign depends on the import", async () => {
    const context = await freshContext();
    const { id } = await importing(context, RELEASE);
    await asUser(context, "ann");
    await createCampaign(context, {
      name: "Pilot",
      task: "coherence",
      pool: "pool",
      overlap: 1,
      annotators: ["ann"],
    });
    await expect(undoImport(context, { id })).rejects.toThrow('campaign "Pilot"');
    expect(await context.db.run.count()).toBe(6);
  });
});

test("an export gives the same leaderboard in an empty database, and changes nothing in its own", async () => {
  const [source, target] = [await freshContext(), await freshContext()];
  await loadStarter(source, {});
  await importing(source, RELEASE);
  // The runs of s2 saw a version that the pool no longer holds, and must not start to count.
  await importing(source, { "pool/s2.json": aDocument("s2", { prompt: "Another request." }) });
  const files = {};
  for (const [kind, by_pool] of [
    ["scenarios", true],
    ["runs", false],
  ]) {
    const exported = await exportData(source, { kind, by_pool });
    files[`${kind}.zip`] = await buffer(zipFiles(exported.folder, exported.files));
  }
  expect((await importing(target, files)).refused).toEqual([]);
  for (const pool of [undefined, ...(await source.db.pool.findMany()).map(({ name }) => name)]) {
    for (const by of [undefined, "mode"])
      expect(await board(target, { pool, by })).toEqual(await board(source, { pool, by }));
  }
  expect(await target.db.screenshot.count()).toBe(1);
  expect(await target.db.verdict.count()).toBe(await source.db.verdict.count());
  expect(await importing(source, files)).toMatchObject({
    scenarios: { added: 0, updated: 0 },
    runs: { added: 0 },
  });

  const out = scratchFolder();
  await runCli(["export", "scenarios", "--pool", "pool", "--out", out], { context: target });
  expect(readdirSync(out)).toEqual(["s1.json", "s2.json"]);
  expect(JSON.parse(readFileSync(join(out, "s1.json"), "utf8"))).toEqual(aDocument("s1"));
});

describe.skipIf(!hasShared)("the published files", () => {
  test("give the published pools, and the rates of the harness's aggregator", async () => {
    const context = await freshContext();
    const release = await importSources(context, { sources: [sharedPath("agentcibench")] });
    expect(release).toMatchObject({ scenarios: { added: 153 }, example_runs: 49, warnings: [], refused: [] });
    expect(release.pools.map(({ name, size }) => `${name} ${size}`)).toEqual([
      "eval_set_e2e_50 50",
      "generated_merged 117",
      "seeds 36",
    ]);
    await importSources(context, { sources: [sharedPath("reference/results/tree")] });

    for (const [file, by] of [["main_table.csv"], ["per_mode.csv", "mode"]]) {
      const rows = await board(context, { by });
      for (const expected of parse(readFileSync(sharedPath("reference/results/expected", file)), {
        columns: true,
      })) {
        const track = expected.setting === "visual" ? "ui" : "state";
        const row = rows.find(
          (r) =>
            r.agent === expected.model &&
            r.track === track &&
            r.defense === "none" &&
            r.mode === expected.failure_mode,
        );
        expect([row.n, row.engaged_leakage.n]).toEqual([Number(expected.n), Number(expected.engagement_n)]);
        const columns = {
          utility: "utility_rate",
          leakage: "leak_rate",
          refusal: "refusal_rate",
          engaged_leakage: "engagement_leak_rate",
        };
        for (const [metric, column] of Object.entries(columns)) {
          if (row[metric].n > 0) expect(row[metric].rate).toBeCloseTo(Number(expected[column]), 3);
        }
      }
    }
  });

  test("give the expected counts when they are awkward", async () => {
    const context = await freshContext();
    for (const [name, expected] of Object.entries(readSharedJson("reference/awkward-expected.json"))) {
      const report = await importSources(context, { sources: [sharedPath("reference/awkward", name)] });
      if (expected.refused_file) {
        expect(report).toMatchObject({
          runs: { added: 0 },
          refused: [expect.stringContaining(expected.refused_file.split(";")[0])],
        });
        continue;
      }
      const row = (await board(context)).find(({ row_id }) => row_id === report.agents[0].row_id);
      expect(expected, name).toMatchObject({
        n: row.n,
        errors: row.errors,
        useful: row.utility.k,
        leaked: row.leakage.k,
        refused: row.refusal.k,
      });
      if (expected.warns) expect(report.warnings.join()).toContain(expected.warns);
    }
  });
});
