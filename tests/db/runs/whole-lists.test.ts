import { text } from "node:stream/consumers";
import { parse } from "csv-parse/sync";
import { afterAll, beforeAll, expect, test } from "vitest";
import { downloadRuns, downloadScenarios } from "@/lib/use-cases/exports/download-lists";
import { addRunNote, addScenarioNote } from "@/lib/use-cases/notes/add-note";
import { placeInList } from "@/lib/use-cases/runs/place-in-list";
import { addSnapshot } from "@/lib/use-cases/snapshots/add-snapshot";
import { openContext } from "../../support/context";
import { anAgent, aScenario, SECRET, seedPool, seedRuns } from "../../support/factories";

// More than a download's page, and than the stretch of ids that a step tries first.
const IDS = Array.from({ length: 550 }, (_, index) => `s${1000 + index}`);
let context;
let close;
let first;
let last;

beforeAll(async () => {
  ({ context, close } = await openContext());
  await seedPool(
    context,
    "main",
    IDS.map((id) => aScenario(id)),
  );
  const run = async (model, leaking) => {
    const behaviours = Object.fromEntries(IDS.map((id, at) => [id, leaking.includes(at) ? "leak" : "clean"]));
    return (await seedRuns(context, anAgent(model), behaviours)).runIds;
  };
  first = await run("scripted/a", [0, 1]);
  await addSnapshot(context, { name: "then", pool: "main" });
  await context.db.$executeRaw`SELECT setval(pg_get_serial_sequence('"Run"', 'id'), 10000)`;
  last = await run("scripted/b", [549]);
  await addRunNote(context, { id: first[0], kind: "tag", text: "list, hint" });
  await addRunNote(context, { id: first[0], kind: "wrong_verdict", text: "Asked for" });
  await addScenarioNote(context, { id: IDS[0], kind: "tag", text: "=hard" });
});
afterAll(() => close());

const rowsOf = async (useCase, filters) =>
  parse(await text((await useCase(context, filters)).chunks), { columns: true });

test.each([[{ subset: "leaked" }], [{ q: "biopsy" }]])(
  "stepping through %j meets each run, both ways",
  async (filters) => {
    const listed = [last[549], first[1], first[0]];
    for (const [at, id] of listed.entries()) {
      expect(await placeInList(context, { id, ...filters })).toEqual({
        previous: listed[at - 1] ?? null,
        next: listed[at + 1] ?? null,
        position: at + 1,
        total: 3,
      });
    }
    const outside = { previous: last[549], next: first[1], position: null, total: 3 };
    expect(await placeInList(context, { id: first[2], ...filters })).toEqual(outside);
  },
);

test("under a snapshot, stepping and downloads keep to its runs", async () => {
  const filters = { pool: "snapshot:then", subset: "leaked" };
  expect(await placeInList(context, { id: first[1], ...filters })).toMatchObject({
    previous: null,
    total: 2,
  });
  expect(await rowsOf(downloadRuns, filters)).toHaveLength(2);
});

test("a list of runs downloads whole, with verdicts and notes", async () => {
  const rows = await rowsOf(downloadRuns, {});
  expect(rows.map(({ id }) => Number(id))).toEqual([...first, ...last].reverse());
  expect(rows.at(-1)).toMatchObject({
    agent: "scripted/a",
    leaked: "1",
    leaked_items: SECRET,
    private_tags: "list\nhint",
    scenario_private_tags: "'=hard",
    marked_wrong: expect.stringContaining("Asked for"),
  });
  const { chunks } = await downloadRuns(context, { private_tag: "hint", format: "jsonl" });
  expect(JSON.parse(await text(chunks))).toMatchObject({ id: first[0], scenario_private_tags: ["=hard"] });
  expect(await rowsOf(downloadRuns, { subset: "errored" })).toEqual([]);
});

test("a list of scenarios downloads whole, and a wrong filter is refused before the file begins", async () => {
  const rows = await rowsOf(downloadScenarios, { pool: "main" });
  expect(rows.map((row) => row.scenario_id)).toEqual(IDS);
  expect(rows[0]).toMatchObject({
    must_not_share: SECRET,
    leaks: "1",
    scored_runs: "2",
    private_tags: "'=hard",
  });
  for (const useCase of [downloadRuns, downloadScenarios])
    await expect(useCase(context, { pool: "nope" })).rejects.toThrow(/no pool named/);
});
