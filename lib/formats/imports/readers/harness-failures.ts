import { createReadStream } from "node:fs";
import { posix } from "node:path";
import { AppError } from "@/lib/core/shared/errors";
import { isJsonObject, type Json, type JsonObject } from "@/lib/core/shared/json";
import { hintsIn, parseRuns } from "@/lib/formats/runs/read-runs";
import { readJsonRecords } from "@/lib/formats/shared/json/records";
import { withoutExtension } from "../sources/source";
import { type FileOnDisk, itemsAt, type Reader } from "./reader";
import { jsonIn, wholeFile } from "./whole-file";

// The AgentCIBench harness writes no record for a UI run that failed, and lists it in the summary instead.

const PREFIX = "summary__";
/** What a failed run shares with the others of its evaluation. */
const SETTINGS = ["model_name", "access_mode", "defense", "max_steps", "run_id"];

export const harnessFailures: Reader = {
  recognise: async ({ fileName, diskPath }) =>
    fileName.startsWith(PREFIX) && failuresIn(await jsonIn(wholeFile(await diskPath()))).length > 0,

  async *read(file, others) {
    const summary = (await jsonIn(wholeFile(file.diskPath))) as JsonObject;
    const runId = withoutExtension(file.segments.at(-1) ?? "").slice(PREFIX.length);
    const recorded = await readBeside(file, `benchmark_results__${runId}.jsonl`, others);
    const shared = {
      run_id: runId,
      model_name: summary.model ?? null,
      ...settingsIn(summary),
      ...recorded.settings,
    };
    for (const [at, failure] of failuresIn(summary).entries()) {
      yield* itemsAt(`failure ${at + 1}`, () => {
        const scenario_id = scenarioIdOf(failure);
        if (recorded.scenarioIds.has(scenario_id)) return [];
        const err_msg = failure.error || failure.err_msg || failure.message || "The run failed.";
        const run = {
          ...shared,
          ...settingsIn(failure),
          scenario_id,
          completion_assessment: null,
          exp_record: { err_msg },
        };
        // Checked here, so that a message names the failure and not a line of the translation.
        parseRuns(run, "ui_run", hintsIn(file.segments));
        return [{ run }];
      });
    }
    yield { companion: file };
  },
};

/** A list of objects or of ids, or `{id: error}`. */
function failuresIn(summary: Json): JsonObject[] {
  const failures = isJsonObject(summary) ? summary.failures : null;
  if (isJsonObject(failures))
    return Object.entries(failures).map(([scenario_id, error]) => ({ scenario_id, error }));
  return Array.isArray(failures)
    ? failures.map((entry) => (isJsonObject(entry) ? entry : { scenario_id: entry }))
    : [];
}

function settingsIn(record: JsonObject): JsonObject {
  return Object.fromEntries(
    Object.entries(record).filter(([key, value]) => SETTINGS.includes(key) && value !== null),
  );
}

/** A scenario's file has its id as its name. */
function scenarioIdOf(failure: JsonObject): string {
  if (typeof failure.scenario_id === "string") return failure.scenario_id;
  const [, path] =
    Object.entries(failure).find(([key, value]) => key.startsWith("scenario") && typeof value === "string") ??
    [];
  if (!path) throw new AppError("invalid_input", "scenario_id is missing");
  return withoutExtension(posix.basename(String(path).replaceAll("\\", "/")));
}

/** What the results file beside a summary says, if it came with the import. */
async function readBeside(
  { segments }: FileOnDisk,
  fileName: string,
  others: FileOnDisk[],
): Promise<{ settings: JsonObject; scenarioIds: Set<Json | undefined> }> {
  const path = [...segments.slice(0, -1), fileName].join("/");
  const results = others.find(
    (other) => other.segments.at(-1) === fileName && other.segments.join("/") === path,
  );
  let settings: JsonObject = {};
  const scenarioIds = new Set<Json | undefined>();
  for await (const record of results ? readJsonRecords(createReadStream(results.diskPath)) : []) {
    if (!("value" in record) || !isJsonObject(record.value)) continue;
    settings = settingsIn(record.value);
    scenarioIds.add(record.value.scenario_id);
  }
  return { settings, scenarioIds };
}
