import { Readable } from "node:stream";
import { AppError } from "@/lib/core/shared/errors";
import { formatLimit } from "@/lib/formats/shared/limits";
import { readAtMost } from "@/lib/formats/shared/read-at-most";
import { decodeStart, decodeText } from "@/lib/formats/shared/text/decode";
import { readDelimited } from "./grid";
import { type LabelFile, namingFile, refuse } from "./raw-label";
import { readJsonLabels } from "./read-json";
import { readTable } from "./read-table";
import { readWorkbook } from "./read-workbook";
import { type TidyOptions, tidyLabels } from "./tidy-labels";

/** A label file is read whole. Our own export takes about 400 bytes for each label. */
const MAX_BYTES = 128 * 1024 * 1024;

export interface ReadOptions extends TidyOptions {
  /** The sheet of a workbook, where several could hold labels. */
  sheet?: string;
}

/** The labels in a CSV, TSV, .xlsx or JSON file, which is recognised by its content. `name` is for messages. */
export async function readLabelFile(
  name: string,
  bytes: Uint8Array,
  options: ReadOptions = {},
): Promise<LabelFile> {
  return namingFile(name, async () => {
    refuseIfOversized(bytes.length);
    return tidyLabels(await readRaw(bytes, options.sheet), options);
  });
}

export function collectLabelFile(
  source: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): Promise<Uint8Array> {
  return readAtMost(Readable.from(source), MAX_BYTES, "A label file");
}

function refuseIfOversized(size: number): void {
  if (size > MAX_BYTES)
    throw new AppError("too_large", `A label file can have up to ${formatLimit(MAX_BYTES)}.`);
}

async function readRaw(bytes: Uint8Array, sheet?: string): Promise<LabelFile> {
  const magic = Buffer.from(bytes.subarray(0, 4)).toString("hex");
  if (magic === "504b0304") return readWorkbook(bytes, sheet);
  if (magic === "d0cf11e0")
    refuse("This is an old or password-protected Excel file. Save it as .xlsx or CSV.");
  if (decodeStart(bytes).includes("\0")) refuse("This is not a CSV, TSV, .xlsx or JSON file.");
  const text = decodeText(bytes);
  return /^\s*(\{|\[\s*[{\]])/.test(text) ? readJsonLabels(text) : readTable(readDelimited(text));
}
