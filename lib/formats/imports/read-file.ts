import { createReadStream } from "node:fs";
import { AppError, isAppError } from "@/lib/core/shared/errors";
import type { Json } from "@/lib/core/shared/json";
import { readJsonRecords } from "../shared/json/records";
import type { FileProblem, FoundFile } from "./sources/source";

export interface ReadOptions {
  /** Skip a bad record with a warning, instead of refusing its file. */
  skipInvalid: boolean;
  warn: (problem: FileProblem) => void;
  onBytes?: (count: number) => void;
}

/** Ends the reading of a file, none of which may then be stored. */
export class FileRefusal extends AppError {
  constructor(readonly problem: FileProblem) {
    super(problem.tooLarge ? "too_large" : "invalid_input", `${problem.file}: ${problem.message}`);
  }
}

/** Streams what `parse` makes of each record of a file. Throws a `FileRefusal` that names the line and field. */
export async function* readFileRecords<T>(
  file: FoundFile,
  parse: (value: Json) => T[],
  { skipInvalid, warn, onBytes }: ReadOptions,
): AsyncGenerator<T> {
  const reject = (line: number, message: string): void => {
    if (!skipInvalid) throw new FileRefusal({ file: file.name, line, message });
    warn({ file: file.name, line, message: `${message}; it was skipped` });
  };
  async function* bytes(): AsyncGenerator<Uint8Array> {
    for await (const chunk of createReadStream(file.diskPath, { highWaterMark: 1 << 18 })) {
      onBytes?.(chunk.length);
      yield chunk;
    }
  }
  try {
    for await (const record of readJsonRecords(bytes())) {
      const { line } = record;
      if ("value" in record) {
        const parsed = attempt(() => parse(record.value));
        if (typeof parsed === "string") reject(line, `line ${line}: ${parsed}`);
        else yield* parsed;
      } else if (record.torn) {
        warn({ file: file.name, line, message: `line ${line} ${record.problem} and was left out` });
      } else {
        reject(line, `line ${line} ${record.problem}`);
      }
    }
  } catch (error) {
    if (error instanceof FileRefusal || !isAppError(error)) throw error;
    const tooLarge = error.code === "too_large";
    throw new FileRefusal({ file: file.name, line: null, message: error.message, tooLarge });
  }
}

function attempt<T>(parse: () => T[]): T[] | string {
  try {
    return parse();
  } catch (error) {
    if (isAppError(error)) return error.message;
    throw error;
  }
}
