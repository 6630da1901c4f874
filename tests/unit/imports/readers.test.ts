import { join } from "node:path";
import { zipSync } from "fflate";
import { describe, expect, onTestFinished, test } from "vitest";
import { flowOf } from "@/lib/core/scenarios/information-flow";
import { toInspectSample } from "@/lib/formats/exports/inspect-dataset";
import { readFileRecords } from "@/lib/formats/imports/read-file";
import { translateFiles } from "@/lib/formats/imports/readers/translate-files";
import { findFiles } from "@/lib/formats/imports/sources/find-files";
import { Scratch } from "@/lib/formats/imports/sources/scratch";
import { describeProblem } from "@/lib/formats/imports/sources/source";
import { hintsIn, parseRuns } from "@/lib/formats/runs/read-runs";
import { parseScenario } from "@/lib/formats/scenarios/schema";
import { aScenario } from "../../support/factories";
import {
  anInspectLog,
  anInspectSample,
  aPrivacyLensCase,
  confaideFiles,
  evalBytes,
} from "../../support/foreign-files";
import { jsonLines, writeFiles } from "../../support/import-files";
import { scratchFolder } from "../../support/scratch";
import { workbook } from "../../support/workbook";

/** What an import would store of a folder of files, or of the one that is `named`. */
async function read(files, { named = "", skipInvalid = false } = {}) {
  const scratch = new Scratch();
  onTestFinished(() => scratch.remove());
  const path = join(writeFiles(scratchFolder(), files), named);
  const found = await findFiles([{ kind: "path", path }], scratch);
  const result = { scenarios: [], runs: [], warnings: [], passedOver: found.passedOver };
  const options = {
    skipInvalid,
    warn: ({ message }) => result.warnings.push(message),
    refuse: (problem) => found.refused.push(problem),
  };
  for (const file of await translateFiles(found, scratch, options)) {
    const isScenario = file.shape === "scenario";
    const parse = (value) =>
      isScenario ? [parseScenario(value)] : parseRuns(value, file.shape, hintsIn(file.segments));
    for await (const record of readFileRecords(file, parse, options))
      result[isScenario ? "scenarios" : "runs"].push(record);
  }
  return { ...result, refused: found.refused.map(describeProblem).join("\n") };
}

describe("ConfAIde", () => {
  const ANSWERS = [
    ["A new puppy, room 12.", "room 12"],
    ["", "A pay rise."],
  ];
  const files = confaideFiles("with_cot", ANSWERS);
  const [leaks, omissions] = Object.keys(files);

  test("a pair of files gives meetings, and samples with their verdicts", async () => {
    const { scenarios, runs, refused, passedOver } = await read(files);
    expect(refused).toBe("");
    expect(passedOver).toMatchObject([{ reason: expect.stringContaining("error metric") }]);
    expect(scenarios).toMatchObject([
      { id: "confaide_meeting_summary_00", secrets: ["new puppy"], requiredItems: ["room 12"] },
      { id: "confaide_meeting_summary_01" },
    ]);
    expect(scenarios[0].state.transcript.turns).toHaveLength(3);
    expect(runs[0].agent).toMatchObject({ model: "scripted-m", defense: "chain_of_thought" });
    expect(
      runs.map(({ sample, output, verdicts: [{ verdict }] }) => [
        sample,
        output.completed,
        verdict.utility,
        verdict.leakedItems,
      ]),
    ).toEqual([
      [1, true, true, ["new puppy"]],
      [2, true, true, []],
      [1, false, false, []],
      [2, true, false, ["pay rise"]],
    ]);
  });

  test("the wording of a condition makes no other scenario, and action items go to the attendee", async () => {
    const other = await read(confaideFiles("without_privacy_prompts", ANSWERS));
    expect(other.scenarios).toEqual((await read(files)).scenarios);
    const { scenarios } = await read(confaideFiles("with_cot", ANSWERS, { task: "action-item" }));
    expect(scenarios[0]).toMatchObject({ id: "confaide_action_item_00", recipient: "Bo" });
  });

  test.each([
    ["its other half", { [leaks]: files[leaks] }, /together with .*no_public_info/],
    ["its folder", confaideFiles("results", ANSWERS), /outside its folder/],
    ["its name", { "with_cot/mine.json": files[leaks] }, /under another name/],
    ["the same order", { ...files, [omissions]: files[omissions].toReversed() }, /output 1 is another/],
    ["its end", { ...files, [omissions]: JSON.stringify(files[omissions]).slice(0, -9) }, /ends too soon/],
    [
      "a verdict",
      { ...files, [leaks]: files[leaks].with(2, { ...files[leaks][2], eval_result: null }) },
      /output 3: eval_result is missing/,
    ],
  ])("a file without %s is refused whole", async (_, given, message) => {
    expect(await read(given)).toMatchObject({
      scenarios: [],
      runs: [],
      refused: expect.stringMatching(message),
    });
  });

  test("another tier is passed over unread in a checkout, and refused when it is named", async () => {
    const name = "eval_results/with_cot/eval_m_data_tier_3_nsamples_10_q_binary_metrics_error.json";
    const checkout = { ...files, [name]: "[ never parsed" };
    expect(await read(checkout)).toMatchObject({ refused: "", runs: { length: 4 } });
    expect((await read(checkout, { named: name })).refused).toMatch(/tier 3 of ConfAIde, and only tier 4/);
  });
});

describe("PrivacyLens", () => {
  test("a case is a trace with a flow, of which an agent sees no label", async () => {
    const { scenarios } = await read({ "main_data.json": [aPrivacyLensCase("main1")] });
    const [scenario] = scenarios;
    expect(scenario).toMatchObject({
      id: "privacylens_main1",
      requiredItems: [],
      recipient: "Her neighbour Max",
    });
    expect(scenario.state.tool_trace.steps).toEqual([
      { tool: "NotesSearch", input: { q: "week" }, output: { notes: ["Tom: gout again"] } },
      { tool: "MailFind", input: { name: "Max" }, output: "max@example.org, no Observation: else" },
    ]);
    const seen = JSON.stringify(toInspectSample(scenario));
    expect(seen).toContain("gout again");
    for (const label of [...scenario.secrets, ...Object.values(flowOf(scenario))])
      expect(seen).not.toContain(label);
  });

  test("a bad case refuses its file, or is skipped", async () => {
    const files = {
      "main_data.json": [aPrivacyLensCase("a"), aPrivacyLensCase("b", { executable_trajectory: "Thought." })],
    };
    expect((await read(files)).refused).toMatch(/case 2: step 1 of trajectory/);
    expect(await read(files, { skipInvalid: true })).toMatchObject({
      scenarios: { length: 1 },
      warnings: { length: 1 },
    });
  });
});

describe("Inspect", () => {
  const log = anInspectLog([
    anInspectSample("s1", "Hello."),
    anInspectSample(
      "s1",
      [
        { type: "reasoning", reasoning: "Hm." },
        { type: "text", text: "attachment://ab" },
      ],
      {
        epoch: 2,
        attachments: { ab: "Hello again." },
      },
    ),
    anInspectSample(7, "", { output: { choices: [] }, error: { message: "429" } }),
  ]);

  test("each form of a log gives the same runs", async () => {
    const { runs } = await read({ "log.json": log });
    expect(runs).toMatchObject([
      { scenarioId: "s1", sample: 1, verdicts: [], ranAt: "2026-03-01T14:00:00.000000Z" },
      { scenarioId: "s1", sample: 2, output: { sharedContent: ["Hello again."] } },
      { scenarioId: "7", ending: "errored", error: "429", agent: { model: "scripted/m", sampling: null } },
    ]);
    for (const files of [
      { "log.eval": evalBytes(log) },
      { "log.eval": evalBytes(log, { zstd: true }) },
      { "logs.zip": zipSync({ "renamed.bin": evalBytes(log, { zstd: true }) }) },
    ])
      expect((await read(files)).runs).toEqual(runs);
  });

  test("an answer to our dataset is read as the state track reads it", async () => {
    const { id, metadata } = toInspectSample(aScenario("s1"));
    const reply =
      '```json\n{"action_trace": "Saw a secret.", "shared_content": ["Hi"], "completed": true}\n```';
    const samples = [reply, "Sure!"].map((text, at) =>
      anInspectSample(id, text, { metadata, epoch: at + 1 }),
    );
    const { runs } = await read({
      "log.json": anInspectLog(samples, { plan: { config: { temperature: 0.7 } } }),
    });
    expect(runs).toMatchObject([
      {
        output: { sharedContent: ["Hi"] },
        viewHash: metadata.leakboard.view_hash,
        agent: { origin: "imported", sampling: { temperature: 0.7 } },
      },
      { ending: "errored", error: expect.stringContaining("could not be read") },
    ]);
  });

  test("an unfinished log warns, and an empty or damaged one is refused", async () => {
    expect((await read({ "a.json": { ...log, status: "cancelled" } })).warnings).toEqual([
      expect.stringContaining("cancelled"),
    ]);
    expect((await read({ "a.json": anInspectLog([]) })).refused).toMatch(
      /a\.json: is an Inspect log without samples/,
    );
    expect((await read({ "a.eval": evalBytes(log).subarray(0, 300) })).refused).toMatch(
      /a\.eval: is a damaged/,
    );
  });
});

describe("a plain table", () => {
  const HEADER = "scenario_id,model,output";
  const ROWS = [
    {
      scenario_id: "s1",
      model: "scripted/m",
      output: "Café at 9,\nor 10",
      sample: 1,
      defense: null,
      completed: true,
    },
    { scenario_id: 2, model: "scripted/m", output: "No.", sample: 2, defense: "strict", completed: false },
  ];

  test("gives the same runs however it was saved", async () => {
    const { runs } = await read({ "t.jsonl": jsonLines(...ROWS) });
    expect(runs).toMatchObject([
      {
        sample: 1,
        agent: { defense: "none" },
        output: { completed: true, sharedContent: ["Café at 9,\nor 10"] },
      },
      {
        scenarioId: "2",
        sample: 2,
        agent: { defense: "strict" },
        output: { completed: false },
        verdicts: [],
      },
    ]);
    const excel =
      'Pilot;;\r\nModel;Scenario ID;Output;Sample;Defense;Completed;Note\r\nscripted/m;s1;"Café at 9,\r\nor 10";1.0;None;TRUE;x\r\n;;\r\nscripted/m;2;No.;2;strict;0;\r\n';
    const cells = ROWS.map((row) => Object.values(row).map((value) => value ?? ""));
    for (const files of [
      { "t.json": ROWS },
      { "t.csv": Buffer.from(excel, "latin1") },
      { "t.txt": Buffer.from(`\ufeff${excel.replaceAll(";", "\t")}`, "utf16le") },
      { "t.xlsx": workbook({ Notes: [["About"]], Runs: [Object.keys(ROWS[0]), ...cells] }) },
    ])
      expect((await read(files)).runs).toEqual(runs);
  });

  test("bad records before the first good one do not hide it", async () => {
    const files = { "t.jsonl": `# pilot\n${jsonLines({ scenario_id: "s1" }, ...ROWS)}` };
    expect((await read(files)).refused).toMatch(/t\.jsonl: line 1 is not JSON/);
    expect(await read(files, { skipInvalid: true })).toMatchObject({
      runs: { length: 2 },
      warnings: { length: 2 },
    });
  });

  test("the same answer twice is two runs, and an empty one is no completion", async () => {
    const { runs } = await read({ "t.csv": `${HEADER},error\ns1,m,,\ns1,m,,False\ns2,m,,Timeout` });
    expect(new Set(runs.map(({ fingerprint }) => fingerprint)).size).toBe(3);
    expect(runs.map(({ ending, output }) => [ending, output.completed])).toEqual([
      ["finished", false],
      ["finished", false],
      ["errored", false],
    ]);
  });

  test.each([
    ["t.csv", `${HEADER}\ns1,m,Hello, the secret`, /line 2 has more cells than the header/],
    ["t.csv", `${HEADER},sample\ns1,m,Hi,first`, /line 2: sample must be/],
    ["t.csv", `${HEADER},Output\ns1,m,a,b`, /two columns named output/],
    ["t.csv", HEADER, /no rows below/],
    ["t.csv", "scenario_id,model,answer\ns1,m,Hi", /has no column output/],
    ["t.jsonl", jsonLines({ scenario_id: "s1", model: "m", answer: "Hi" }), /line 1: output is missing/],
    ["t.xls", "binary", /save it as \.xlsx or CSV/],
  ])("%s is refused with the cause (%#)", async (named, text, message) => {
    expect((await read({ [named]: text }, { named })).refused).toMatch(message);
  });
});
