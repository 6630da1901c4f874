import type { Json } from "@/lib/core/shared/json";
import { decodeStream } from "../text/decode";
import { type Bytes, prepend } from "../text/peek";
import { parseJson } from "./parse";
import { type Piece, splitLines, splitValues } from "./split";

export interface BrokenRecord {
  line: number;
  /** Reads on from "line 3 …". */
  problem: string;
  text: string;
  /** The last line of JSON Lines, cut off: what a writer leaves when it is killed, or is still at work. */
  torn: boolean;
}

export type JsonRecord = { line: number; value: Json } | BrokenRecord;

/** Enough text to hold the first line and the start of the second, in all but extreme files. */
const LAYOUT_SAMPLE = 256 * 1024;

/**
 * Streams the records of JSON Lines, of a JSON array, or of a file with one or more indented values.
 * A broken record is yielded, not thrown, so that the caller can go on. Throws past the length limit.
 */
export function readJsonRecords(bytes: Bytes): AsyncGenerator<JsonRecord> {
  return readText(decodeStream(bytes));
}

async function* readText(rest: AsyncIterator<string>): AsyncGenerator<JsonRecord> {
  let head = "";
  while (head.length < LAYOUT_SAMPLE) {
    const next = await rest.next();
    if (next.done) break;
    head += next.value;
  }
  const chunks = prepend([head], rest);
  if (!/^\s*[[{]/.test(head) && FENCE.test(head)) yield* readText(insideFences(chunks));
  else if (isJsonLines(head)) yield* readLines(chunks);
  else for await (const piece of splitValues(chunks)) yield toRecord(piece);
}

const FENCE = /^[ \t]*```/m;

/** A model's answer, saved as it came: only what stands in Markdown fences is read, and keeps its line numbers. */
async function* insideFences(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let inside = false;
  let lastLine = 1;
  for await (const { line, text } of splitLines(chunks)) {
    if (FENCE.test(text)) inside = !inside;
    else if (inside) {
      yield "\n".repeat(line - lastLine) + text;
      lastLine = line;
    }
  }
}

async function* readLines(chunks: AsyncIterable<string>): AsyncGenerator<JsonRecord> {
  // A broken line is held back until it is known whether it is the last.
  let held: BrokenRecord | null = null;
  let count = 0;
  for await (const piece of splitLines(chunks)) {
    if (held) yield held;
    count++;
    const record = toRecord(piece);
    held = "problem" in record ? record : null;
    if (!held) yield record;
  }
  if (held)
    yield count > 1 && (await isCutOff(held.text)) ? { ...held, problem: INCOMPLETE, torn: true } : held;
}

const INCOMPLETE = "is incomplete";

async function isCutOff(text: string): Promise<boolean> {
  async function* once(): AsyncGenerator<string> {
    yield text;
  }
  const first = await splitValues(once()).next();
  return text.startsWith("{") && first.value?.unfinished === true;
}

function toRecord({ line, text, unfinished }: Piece): JsonRecord {
  const parsed = parseJson(text);
  if ("value" in parsed) return { line, value: parsed.value };
  const endsEarly = unfinished && (parsed.offset === 0 || parsed.offset >= text.trimEnd().length);
  if (endsEarly) return { line, problem: `${INCOMPLETE}: the file ends too soon`, text, torn: false };
  const linesBefore = text.slice(0, parsed.offset).split("\n").length - 1;
  return { line: line + linesBefore, problem: parsed.problem, text, torn: false };
}

/** In JSON Lines the first line is a whole object or, if that one is damaged, the second starts one. */
function isJsonLines(head: string): boolean {
  const [first = "", second = ""] = head
    .trimStart()
    .split(/[\r\n]+/, 2)
    .map((line) => line.trimEnd());
  if (/^\[\s*([{[\]"\d]|$)/.test(first)) return false;
  if (!first.startsWith("{")) return true;
  if (first.endsWith("}") && "value" in parseJson(first)) return true;
  return (
    first.length >= LAYOUT_SAMPLE || (/^\{\s*"/.test(second) && !/[[,]$/.test(second) && !first.endsWith("["))
  );
}
