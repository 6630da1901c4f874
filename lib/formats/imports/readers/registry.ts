import { isAppError } from "@/lib/core/shared/errors";
import { confaide } from "./confaide";
import { harnessFailures } from "./harness-failures";
import { inspectLog } from "./inspect";
import { jsonTable, sheetTable } from "./plain-table";
import { privacyLens } from "./privacylens";
import type { Candidate, Reader, Unused } from "./reader";

const READERS: Reader[] = [confaide, privacyLens, inspectLog, harnessFailures, jsonTable, sheetTable];

/** The first reader that knows a file, or its reason to leave it out. Null for a file that none knows. */
export async function readerFor(file: Candidate): Promise<Reader | Unused | null> {
  for (const reader of READERS) {
    try {
      const recognition = await reader.recognise(file);
      if (recognition) return recognition === true ? reader : recognition;
    } catch (error) {
      // A file that one reader cannot open is not of its kind, and must not fail the archive around it.
      if (!isAppError(error)) throw error;
    }
  }
  return null;
}
