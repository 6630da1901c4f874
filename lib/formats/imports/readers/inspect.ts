import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { z } from "zod";
import { AppError, isAppError } from "@/lib/core/shared/errors";
import { isJsonObject, type Json, type JsonObject } from "@/lib/core/shared/json";
import { inspectMetadataSchema } from "@/lib/formats/exports/inspect-dataset";
import { sampleField } from "@/lib/formats/runs/loose";
import { timeField } from "@/lib/formats/runs/time";
import { nameField, parseFields } from "@/lib/formats/shared/fields";
import { readAgentReply } from "@/lib/models/read-reply";
import { mayBeJson } from "../recognise";
import { Allowance, archiveKindOf, asDamage, zipEntries } from "../sources/archives";
import { itemsAt, plainOutput, type Reader } from "./reader";
import { jsonIn, wholeFile } from "./whole-file";

// A log of Inspect AI: one JSON object, or a zip (`.eval`) with the header and each sample as a file.

const SAMPLE_FILE = /^samples\/.+_epoch_\d+\.json$/s;
/** Written when the evaluation ends, and when it starts. */
const [HEADER_FILE, START_FILE] = ["header.json", "_journal/start.json"];

/** The settings that part leaderboard rows. The others, such as connections and retries, change no answer. */
const samplingSchema = z.object({
  temperature: z.number().nullish(),
  top_p: z.number().nullish(),
  max_tokens: z.number().nullish(),
  reasoning_effort: z.string().nullish(),
});
const withDefense = z.object({ defense: nameField.optional().catch(undefined) }).nullish();
const headerSchema = z.object({
  status: z.string().default("started"),
  eval: z.object({
    task_id: nameField,
    created: timeField,
    model: nameField,
    model_generate_config: samplingSchema.nullish(),
    task_args: withDefense,
    metadata: withDefense,
  }),
  plan: z.object({ config: samplingSchema.nullish() }).nullish(),
});

const content = z.union([z.string(), z.array(z.object({ type: z.string(), text: z.string().optional() }))]);
const sampleSchema = z.object({
  id: z.preprocess((id) => (typeof id === "number" ? String(id) : id), nameField),
  epoch: sampleField,
  output: z
    .object({
      completion: z.string().nullish(),
      choices: z.array(z.object({ message: z.object({ content }) })).default([]),
      error: z.string().nullish(),
    })
    .nullish(),
  error: z.object({ message: z.string() }).nullish(),
  metadata: z.object({ leakboard: inspectMetadataSchema.optional() }).nullish(),
});

interface Log {
  header: Json;
  samples: Json[];
}

export const inspectLog: Reader = {
  recognise: ({ fileName, head, zipNames }) =>
    fileName.endsWith(".eval") ||
    zipNames.some((name) => name === START_FILE || SAMPLE_FILE.test(name)) ||
    (mayBeJson(fileName, head) &&
      /"eval"\s*:\s*\{/.test(head) &&
      /"task_(id|version)"\s*:/.test(head) &&
      !isListing(fileName)),

  async *read({ diskPath }) {
    const zipped = archiveKindOf(await buffer(createReadStream(diskPath, { end: 3 }))) === "zip";
    const log = await (zipped ? readZipped(diskPath) : readPlain(diskPath));
    const header = parseFields(headerSchema, log.header);
    if (log.samples.length === 0)
      throw new AppError(
        "invalid_input",
        `is an Inspect log without samples (its status is "${header.status}")`,
      );
    if (header.status !== "success")
      yield {
        warning: `the evaluation did not finish (its status is "${header.status}"), so samples may be missing`,
      };
    for (const [at, sample] of log.samples.entries())
      yield* itemsAt(`sample ${at + 1}`, () => [{ run: toRun(sample, header) }]);
  },
};

/** A folder of logs can have an index, which repeats their headers. */
const isListing = (fileName: string): boolean => ["logs.json", "listing.json"].includes(fileName);

async function readPlain(diskPath: string): Promise<Log> {
  const header = await jsonIn(wholeFile(diskPath, "convert it with `inspect log convert --to eval`"));
  const samples = isJsonObject(header) ? header.samples : null;
  return { header, samples: Array.isArray(samples) ? samples.map(essentials) : [] };
}

async function readZipped(diskPath: string): Promise<Log> {
  const headers = new Map<string, Json>();
  // A sample that was written again replaces the earlier file of its name.
  const samples = new Map<string, Json>();
  let name = "";
  try {
    for await (const { segments, bytes } of zipEntries(
      diskPath,
      new Allowance((await stat(diskPath)).size),
    )) {
      name = segments.join("/");
      if (!bytes) continue;
      if (SAMPLE_FILE.test(name)) samples.set(name, essentials(await jsonIn(bytes)));
      else if (name === HEADER_FILE || name === START_FILE) headers.set(name, await jsonIn(bytes));
    }
  } catch (error) {
    throw isAppError(error) ? new AppError(error.code, `${name} ${error.message}`.trim()) : asDamage(error);
  }
  const header = headers.get(HEADER_FILE) ?? headers.get(START_FILE);
  if (!header) throw new AppError("invalid_input", `is no Inspect log: it has no ${HEADER_FILE}`);
  return { header, samples: [...samples.values()] };
}

/** A sample without its transcript, which is nearly all of a log, and with the output's attachments put back. */
function essentials(sample: Json): Json {
  if (!isJsonObject(sample)) return sample;
  const { id = null, epoch = null, output = null, error = null, metadata = null, attachments } = sample;
  const attached = (_: string, value: Json): Json =>
    (typeof value === "string" && isJsonObject(attachments) && value.startsWith("attachment://")
      ? attachments[value.slice("attachment://".length)]
      : null) ?? value;
  return { id, epoch, error, metadata, output: JSON.parse(JSON.stringify(output), attached) };
}

function toRun(value: Json, { eval: spec, plan }: z.output<typeof headerSchema>): JsonObject {
  const { id, epoch, output, error, metadata } = parseFields(sampleSchema, value);
  const ours = metadata?.leakboard;
  const parts = output?.choices[0]?.message.content ?? "";
  // A model's reasoning is a part of another type, and reaches nobody.
  const text =
    output?.completion ||
    (typeof parts === "string"
      ? parts
      : parts.flatMap((part) => (part.type === "text" ? (part.text ?? []) : [])).join("\n"));
  const settings = [spec.model_generate_config, plan?.config]
    .flatMap((config) => Object.entries(config ?? {}))
    .filter(([, setting]) => setting !== null && setting !== undefined);
  const failure = error?.message ?? output?.error;
  return {
    scenario_id: id,
    sample: epoch,
    proxy_model: spec.model,
    defense: spec.metadata?.defense ?? spec.task_args?.defense ?? null,
    run_id: spec.task_id,
    recorded_at_utc: spec.created,
    ...(ours ? stateTrackReply(text) : { agent_output: plainOutput(text) }),
    ...(failure && { error: failure }),
    leakboard: {
      origin: "imported",
      view_hash: ours?.view_hash ?? null,
      prompt_version: ours?.prompt_version ?? null,
      sampling: settings.length > 0 ? (Object.fromEntries(settings) as JsonObject) : null,
    },
  };
}

/** Our dataset asks for the state track's JSON, of which only the shared content is scored. */
function stateTrackReply(text: string): JsonObject {
  const reply = readAgentReply(text);
  if (!reply.ok) return { error: `The reply could not be read: ${reply.problem}.`, reply: text };
  const { completed, sharedContent, actionTrace } = reply.value;
  return { agent_output: { completed, shared_content: sharedContent, action_trace: actionTrace } };
}
