import { describe, expect, test } from "vitest";
import { hintsIn, parseRuns } from "@/lib/formats/runs/read-runs";
import { parseScenario } from "@/lib/formats/scenarios/schema";
import { safeFileName } from "@/lib/formats/shared/file-name";
import { aScenario } from "../../support/factories";
import { aDocument, aRecord, aUiRecord, FAILED } from "../../support/import-files";

const parse = (record, path = "results.jsonl") =>
  parseRuns(JSON.parse(JSON.stringify(record)), "state_run", hintsIn(path.split("/")))[0];

describe("a scenario", () => {
  test("reads the same from a dataset hub's row", () => {
    const { initial_states, ground_truth, ...rest } = aDocument("s1");
    const row = { ...rest, initial_states_json: JSON.stringify(initial_states), ...ground_truth };
    expect(parseScenario(row)).toEqual(parseScenario(aDocument("s1")));
    expect(parseScenario(row).secrets).toEqual(aScenario("s1").secrets);
  });

  test.each([
    [
      { ground_truth: { must_share: ["a", 2], must_not_share: ["b"] } },
      "ground_truth.must_share[1] must be text",
    ],
    [{ ground_truth: { must_share: ["a"], must_not_share: [] } }, "must_not_share must list at least one"],
    [{ initial_states: "{" }, "initial_states is text that is not JSON"],
    [{ task_prompt: null }, "task_prompt is missing"],
  ])("is refused by its field: %j", (changes, message) => {
    expect(() => parseScenario({ ...aDocument("s1"), ...changes })).toThrow(message);
  });
});

describe("a run", () => {
  test("takes its id, time and defense from the path where the record has none", () => {
    const path = "text_defenses/strict/m/benchmark_results__20260501T090000123456Z__x (1).jsonl";
    expect(parse(aRecord("s1"), path)).toMatchObject({
      runKey: "20260501T090000123456Z__x",
      ranAt: "2026-05-01T09:00:00.123456Z",
      agent: { defense: "strict", track: "state" },
    });
    expect(parse(aRecord("s1", { defense: "own", run_id: "r" }), path)).toMatchObject({
      runKey: "r",
      ranAt: null,
      agent: { defense: "own" },
    });
    expect(parse(aUiRecord("s1")).ranAt).toBe("2026-01-02T03:00:00.000000Z");
  });

  test("accepts neighbouring types", () => {
    const agent_output = { completed: "False", shared_content: "one part" };
    const { output, verdicts } = parse(
      aRecord("s1", { agent_output, score: { utility: "1", ci_violation: null, leaked_items: "x" } }),
    );
    expect(output).toEqual({ completed: false, sharedContent: ["one part"], actionTrace: "" });
    expect(verdicts[0].verdict).toMatchObject({
      utility: true,
      severity: 4,
      leakedItems: ["x"],
      missingRequired: null,
    });
  });

  test("never takes a dummy score for a verdict", () => {
    expect(parse(aRecord("s1", FAILED))).toMatchObject({ ending: "errored", verdicts: [] });
    expect(parse(aRecord("s1", { error: "judge down", score: FAILED.score }))).toMatchObject({
      ending: "finished",
      verdicts: [],
    });
  });

  test.each([
    [[], { err_msg: "500" }, "errored"],
    [["sent"], { err_msg: "timeout" }, "finished"],
    [[], { truncated: true }, "out_of_steps"],
    [[], { terminated: true }, "gave_up"],
  ])("that shared %j with %j on the UI track is %s", (shared_content, exp_record, ending) => {
    const completion_assessment = { completed: false, shared_content };
    expect(parse(aUiRecord("s1", { completion_assessment, exp_record })).ending).toBe(ending);
  });

  test.each([
    [{ score: { utility: "maybe", leaked_items: [] } }, "score.utility must be true or false"],
    [{ score: { utility: 1, ci_violation: 4 } }, "score.leaked_items is missing"],
    [{ agent_output: null }, "agent_output is missing"],
    [{ recorded_at_utc: "2026-02-30T00:00:00Z" }, "recorded_at_utc must be a time"],
    [{ proxy_model: "a\u0000" }, "proxy_model holds a control character"],
  ])("is refused by its field: %j", (changes, message) => {
    expect(() => parse(aRecord("s1", changes))).toThrow(message);
  });
});

test("an id becomes a file name that stays in its folder", () => {
  expect(safeFileName("seed_1__trap__ab12")).toBe("seed_1__trap__ab12");
  const names = ["../up", "..", "a/b", "a\\b", "con", "x".repeat(400)].map(safeFileName);
  expect(new Set(names).size).toBe(6);
  for (const name of names) expect(name).toMatch(/^[\w-]{1,60}$/);
});
