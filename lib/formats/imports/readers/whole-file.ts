import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { text as collectText } from "node:stream/consumers";
import { AppError } from "@/lib/core/shared/errors";
import type { Json } from "@/lib/core/shared/json";
import { parseJson } from "@/lib/formats/shared/json/parse";
import { formatLimit, LIMITS } from "@/lib/formats/shared/limits";
import { decodeStream } from "@/lib/formats/shared/text/decode";
import type { Bytes } from "@/lib/formats/shared/text/peek";

/** The bytes of a file that cannot be read record by record. `remedy` says what to do if it is too large. */
export async function* wholeFile(diskPath: string, remedy = "split it"): Bytes {
  if ((await stat(diskPath)).size > LIMITS.wholeFileBytes)
    throw new AppError("too_large", `is larger than ${formatLimit(LIMITS.wholeFileBytes)}; ${remedy}`);
  yield* createReadStream(diskPath);
}

/** The one JSON value in a file. The error names the line. */
export async function jsonIn(bytes: Bytes): Promise<Json> {
  const text = await collectText(decodeStream(bytes));
  const parsed = parseJson(text);
  if ("value" in parsed) return parsed.value;
  const isCutOff =
    parsed.offset >= text.trimEnd().length || (parsed.offset > 0 && !/[\]}]$/.test(text.trimEnd().slice(-1)));
  const line = text.slice(0, parsed.offset).split("\n").length;
  throw new AppError(
    "invalid_input",
    isCutOff ? "is incomplete: the file ends too soon" : `line ${line} ${parsed.problem}`,
  );
}
