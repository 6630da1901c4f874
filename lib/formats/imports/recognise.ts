import { isJsonObject, type Json } from "@/lib/core/shared/json";
import { type JsonRecord, readJsonRecords } from "../shared/json/records";
import type { Bytes } from "../shared/text/peek";

/** The fields that mark each shape of record. Results come first, because they can embed a scenario's fields. */
const SIGNATURES = {
  ui_run: ["scenario_id", "model_name", "completion_assessment", "judge_score", "exp_record"],
  state_run: ["scenario_id", "proxy_model", "agent_output", "score", "error"],
  ui_example: ["sid", "n_steps", "model", "shared_content"],
  scenario: [
    "scenario_id",
    "task_prompt",
    "initial_states",
    "initial_states_json",
    "ground_truth",
    "must_share",
    "must_not_share",
  ],
} as const;

export type Shape = keyof typeof SIGNATURES | "state_examples" | "labels";

/** How many of a shape's fields a record must have. Not all, so that a faulty record is still ours. */
const SURE = 3;

/** For a file that was named itself: enough to say which field is missing. */
const LIKELY = 2;

/** How many records are tried before a file counts as someone else's. */
const SAMPLE = 20;

export function shapeOf(value: Json, fieldsNeeded = SURE): Shape | null {
  if (!isJsonObject(value)) return null;
  return (
    shapeWith((field) => field in value, fieldsNeeded) ?? (isExampleTable(value) ? "state_examples" : null)
  );
}

function shapeWith(has: (field: string) => boolean, fieldsNeeded: number): Shape | null {
  for (let needed = SURE; needed >= fieldsNeeded; needed--) {
    for (const [shape, fields] of Object.entries(SIGNATURES)) {
      if (fields.filter(has).length >= needed) return shape as Shape;
    }
  }
  return null;
}

/** `{scenario id: {model: record}}` */
function isExampleTable(value: Json): boolean {
  const first = (parent: Json | undefined): Json | undefined =>
    isJsonObject(parent) ? Object.values(parent)[0] : undefined;
  const record = first(first(value));
  return isJsonObject(record) && ["completed", "shared_content", "utility"].every((field) => field in record);
}

/** Whether a file is worth a closer look. One with a JSON extension may start with a stray line. */
export function mayBeJson(name: string, head: string): boolean {
  return /\.(json|jsonl|ndjson)$/i.test(name) || /^\s*[{[]/.test(head);
}

/** For a file in which no record was recognised: whether it has the name of ours, or is damaged and has a trace of it. */
export function looksLikeOurs(fileName: string, head: string, damaged: boolean): boolean {
  if (/^(benchmark_results__|run_result\.json)/.test(fileName)) return true;
  return (
    damaged && (/\.(jsonl|ndjson)$/i.test(fileName) || /scenario_id|agent_output|task_prompt/.test(head))
  );
}

export interface Recognised {
  /** Null if the file is not ours. */
  shape: Shape | null;
  /** The first record that could not be read: "line 1 is not JSON". */
  damage: string | null;
}

/** The shape of a file's records, by its first few. */
export async function recognise(bytes: Bytes, named: boolean): Promise<Recognised> {
  const needed = named ? LIKELY : SURE;
  const shapeIn = (record: JsonRecord): Shape | null =>
    "value" in record
      ? shapeOf(record.value, needed)
      : shapeWith((field) => new RegExp(`["']${field}["']\\s*:`).test(record.text), needed);
  let seen = 0;
  let damage: string | null = null;
  for await (const record of readJsonRecords(bytes)) {
    const shape = shapeIn(record);
    if ("problem" in record) damage ??= `line ${record.line} ${record.problem}`;
    if (shape || ++seen === SAMPLE) return { shape, damage };
  }
  return { shape: null, damage };
}
