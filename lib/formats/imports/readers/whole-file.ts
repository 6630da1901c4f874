import { readFile, stat } from "node:fs/promises";
import { AppError } from "@/lib/core/shared/errors";
import type { Json } from "@/lib/core/shared/json";
import { parseJson } from "@/lib/formats/shared/json/parse";
import { formatLimit, LIMITS } from "@/lib/formats/shared/limits";
import { decodeText } from "@/lib/formats/shared/text/decode";

/** A file that cannot be read record by record. `remedy` says what to do if it is too large. */
export async function readWhole(diskPath: string, remedy = "split it"): Promise<Buffer> {
  if ((await stat(diskPath)).size <= LIMITS.wholeFileBytes) return readFile(diskPath);
  throw new AppError("too_large", `is larger than ${formatLimit(LIMITS.wholeFileBytes)}; ${remedy}`);
}

/** The one JSON value in a file's bytes. The error names the line. */
export function jsonIn(bytes: Uint8Array): Json {
  const text = decodeText(bytes);
  const parsed = parseJson(text);
  if ("value" in parsed) return parsed.value;
  const isCutOff = !/[\]}]$/.test(text.trimEnd());
  const line = text.slice(0, parsed.offset).split("\n").length;
  throw new AppError(
    "invalid_input",
    isCutOff ? "is incomplete: the file ends too soon" : `line ${line} ${parsed.problem}`,
  );
}
