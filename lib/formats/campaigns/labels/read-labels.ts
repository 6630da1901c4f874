import { AppError } from "@/lib/core/shared/errors";
import { formatLimit } from "@/lib/formats/shared/limits";
import { decodeText } from "@/lib/formats/shared/text/decode";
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

/** A stream's bytes in one piece. It stops as soon as they are too many. */
export async function collectLabelFile(
  source: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of source) {
    size += chunk.length;
    refuseIfOversized(size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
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
  const text = decodeText(bytes);
  if (text.slice(0, 200).includes("\0")) refuse("This is not a CSV, TSV, .xlsx or JSON file.");
  return /^\s*(\{|\[\s*[{\]])/.test(text) ? readJsonLabels(text) : readTable(readDelimited(text));
}
