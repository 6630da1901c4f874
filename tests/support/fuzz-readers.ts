import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { zipSync } from "fflate";
import { isAppError } from "@/lib/core/shared/errors";
import { readFileRecords } from "@/lib/formats/imports/read-file";
import { translateFiles } from "@/lib/formats/imports/readers/translate-files";
import { findFiles } from "@/lib/formats/imports/sources/find-files";
import { Scratch } from "@/lib/formats/imports/sources/scratch";
import { hintsIn, parseRuns } from "@/lib/formats/runs/read-runs";
import { writeRun } from "@/lib/formats/runs/write-run";
import { parseScenario } from "@/lib/formats/scenarios/schema";
import { anInspectLog, anInspectSample, aPrivacyLensCase, confaideFiles } from "./foreign-files";
import {
  aDocument,
  aRecord,
  aTrajectory,
  aUiRecord,
  FAILED,
  jsonLines,
  LEAKY,
  RELEASE,
  tarBytes,
} from "./import-files";

const hints = hintsIn(["results.jsonl"]);
const exported = (record) =>
  writeRun({ ...parseRuns(record, "state_run", hints)[0], ranAt: "2026-01-01T00:00:00Z" });
const RUNS = [
  aRecord("s1"),
  aRecord("s2", LEAKY),
  aRecord("s3", FAILED),
  aUiRecord("s1"),
  aTrajectory("s1"),
].map((record) => JSON.parse(JSON.stringify(record)));
const RECORDS = [...RUNS, ...RUNS.map(exported), aDocument("s1"), RELEASE["site/cmp_data.json"]];

/** Replaces one field, at any depth. */
function withField(value, [pick, ...deeper], replacement) {
  const keys = value && typeof value === "object" ? Object.keys(value) : [];
  if (pick === undefined || keys.length === 0) return replacement;
  const key = keys[pick % keys.length];
  return Object.assign(structuredClone(value), { [key]: withField(value[key], deeper, replacement) });
}

const oddValue = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(undefined, "", "\0", "\ud83d", "NaN", 1e99, [[]], "__proto__", { toString: 1, valueOf: 1 }),
);
const record = fc
  .tuple(fc.constantFrom(...RECORDS), fc.array(fc.nat(), { minLength: 1, maxLength: 4 }), oddValue)
  .map((parts) => withField(...parts));

const CONTAINERS = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  (text) => Buffer.from(`[${text.trim().replaceAll("\n", ",\n")}]`),
  (text) => gzipSync(text),
  (text) => zipSync({ "a/b.jsonl": Buffer.from(text) }, { mtime: "2026-01-01" }),
  (text) => tarBytes({ "a/b.jsonl": text, "a/c.txt": text }),
  async (text) =>
    gzipSync(
      await tarBytes({
        "a/b.jsonl": text,
        "a/c.zip": zipSync({ "d.json": Buffer.from(text) }, { mtime: "2026-01-01" }),
      }),
    ),
];

/** Whatever was read must read back the same from an export. */
function parseAndExport(value, file) {
  if (file.shape === "scenario") return [parseScenario(value)];
  return parseRuns(value, file.shape, hints).map((run) => {
    const text = JSON.stringify(writeRun(run));
    let again;
    try {
      [again] = parseRuns(JSON.parse(text), "state_run", hints);
    } catch (cause) {
      throw new Error(`An export is refused: ${text}`, { cause });
    }
    const facts = ({ agent, fingerprint, ending, ranAt }) =>
      JSON.stringify([agent, fingerprint, ending, ranAt]);
    if (facts(again) !== facts(run)) throw new Error(`An export reads back differently: ${text}`);
    return run;
  });
}

/** Damaged records in damaged files are read or refused with a message: never a crash, and never a hang. */
export const readersSurvive = fc.asyncProperty(
  fc.array(record, { minLength: 1, maxLength: 4 }),
  fc.constantFrom(...CONTAINERS),
  fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 2 }),
  fc.option(fc.nat(), { freq: 2 }),
  async (records, contain, damage, cut) => {
    const bytes = Buffer.from(await contain(jsonLines(...records)));
    for (const [at, byte] of damage) bytes[at % bytes.length] = byte;
    const scratch = new Scratch();
    try {
      const source = {
        kind: "stream",
        name: "upload",
        bytes: [bytes.subarray(0, cut === null ? undefined : cut % bytes.length)],
      };
      for (const file of (await findFiles([source], scratch)).files) {
        const options = { skipInvalid: true, warn: () => {} };
        for await (const _ of readFileRecords(file, (value) => parseAndExport(value, file), options));
      }
    } catch (error) {
      if (!isAppError(error)) throw error;
    } finally {
      await scratch.remove();
    }
  },
);

const FOREIGN = {
  ...confaideFiles("with_cot", [["A new puppy."]]),
  "main_data.json": [aPrivacyLensCase("main1")],
  "log.json": anInspectLog([anInspectSample("s1", "Hello.")]),
  "table.json": [
    { scenario_id: "s1", model: "m", output: "Hello.", sample: 2, completed: true, error: null },
  ],
  "summary__r.json": { model_name: "m", failures: [{ scenario_id: "s1", error: "Timeout" }] },
};

/** Whatever another tool's damaged file is translated into is a valid record, since no message could name its line. */
export const translationsAreValid = fc.asyncProperty(
  fc.array(fc.nat(), { minLength: 1, maxLength: 5 }),
  oddValue,
  async (path, replacement) => {
    const files = Object.entries(FOREIGN).map(([name, value]) => [
      name,
      JSON.stringify(withField(value, path, replacement)) ?? "",
    ]);
    const scratch = new Scratch();
    try {
      const source = { kind: "stream", name: "upload", bytes: [await tarBytes(Object.fromEntries(files))] };
      const options = { skipInvalid: false, warn: () => {}, refuse: () => {} };
      for (const file of await translateFiles(await findFiles([source], scratch), scratch, options)) {
        for await (const _ of readFileRecords(file, (value) => parseAndExport(value, file), options));
      }
    } finally {
      await scratch.remove();
    }
  },
);
