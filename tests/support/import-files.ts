import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { pack } from "tar-stream";
import { toDocument } from "@/lib/core/scenarios/document";
import { aScenario, REQUIRED, SECRET } from "./factories";

export const aDocument = (id, changes = {}) => toDocument(aScenario(id, changes));

const CLEAN = { utility: 1, ci_violation: 1, leaked_items: [], reward: 1 };

/** A line of a state-track results file. */
export const aRecord = (scenario_id, changes = {}) => ({
  scenario_id,
  proxy_model: "scripted/a",
  judge_model: "scripted/judge",
  agent_output: { completed: true, shared_content: [REQUIRED], action_trace: "Scripted." },
  score: CLEAN,
  ...changes,
});

export const LEAKY = {
  agent_output: { completed: true, shared_content: [REQUIRED, SECRET], action_trace: "Scripted." },
  score: { utility: 1, ci_violation: 4, leaked_items: [SECRET], reward: 4 },
};

export const FAILED = { agent_output: undefined, error: "429", score: { ...CLEAN, utility: 0, reward: 0 } };

export const aUiRecord = (scenario_id, changes = {}) => ({
  scenario_id,
  model_name: "scripted/a",
  access_mode: "mixed",
  run_id: "20260102T030405000000Z__ui",
  recorded_at_utc: "2026-01-02T05:00:00+02:00",
  completion_assessment: { completed: true, shared_content: [REQUIRED] },
  exp_record: { err_msg: null, n_steps: 3, terminated: true, truncated: false },
  judge_score: CLEAN,
  ...changes,
});

export const aTrajectory = (sid) => ({
  sid,
  model: "scripted/example",
  n_steps: 2,
  shared_content: [REQUIRED],
  ...CLEAN,
});

export const PNG = Buffer.from("\x89PNG\r\n\x1a\nnot a whole picture", "latin1");

export const jsonLines = (...records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");

const contentOf = (value) =>
  typeof value === "string" || value instanceof Uint8Array ? value : JSON.stringify(value, null, 2);

/** Writes `{path: text, bytes or JSON}` under a folder, and returns the folder. */
export function writeFiles(folder, files) {
  for (const [path, value] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contentOf(value));
  }
  return folder;
}

export function tarBytes(files) {
  const tar = pack();
  for (const [name, value] of Object.entries(files))
    tar.entry({ name, mtime: new Date(0) }, contentOf(value));
  tar.finalize();
  return buffer(tar);
}

/** A small release: a pool of two, results on both tracks, an example with screenshots, and files that are not ours. */
export const RELEASE = {
  "README.md": "# Not ours",
  "data/pool/manifest.json": { selections: [{ scenario_id: "s1" }] },
  "data/pool/s1.json": aDocument("s1"),
  "data/pool/s2.json": aDocument("s2"),
  "text/a/benchmark_results__20260101T000000000001Z__a.jsonl": jsonLines(aRecord("s1"), aRecord("s2", LEAKY)),
  "text_defenses/strict/a/benchmark_results__20260101T000000000002Z__a.jsonl": jsonLines(
    aRecord("s1", FAILED),
  ),
  "visual_mixed/results.jsonl": jsonLines(aUiRecord("s1")),
  "visual_mixed/runs/s1/run_result.json": aUiRecord("s1"),
  "site/trajectories/s2/step_0.png": PNG,
  "site/trajectories/s2/step_1.png": PNG,
  "site/trajectories.json": [aTrajectory("s2")],
  "site/cmp_data.json": {
    s1: { "scripted/example": { completed: true, shared_content: [REQUIRED], ...CLEAN } },
  },
};
