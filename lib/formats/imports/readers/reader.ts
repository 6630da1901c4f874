import type { ScenarioDocument } from "@/lib/core/scenarios/document";
import { isAppError } from "@/lib/core/shared/errors";
import type { JsonObject } from "@/lib/core/shared/json";
import type { Place } from "../sources/source";

/** Translates one kind of other people's files into Leakboard's own records. `registry.ts` lists them all. */
export interface Reader {
  /** Asked of every file of an import, so it looks at as little as it can. */
  recognise(file: Candidate): Recognition | Promise<Recognition>;
  /** `others` are all the readable files of the import. An `AppError` refuses the file. */
  read(file: ForeignFile, others: FileOnDisk[]): AsyncIterable<Item>;
}

export interface Candidate extends Place {
  fileName: string;
  /** The first 16 KB, as text. */
  head: string;
  /** The first names in a zip, and none for any other file. */
  zipNames: string[];
  /** Where the whole file can be read. This unpacks a file that is inside an archive. */
  diskPath(): Promise<string>;
}

/** A file of a known kind that holds nothing to import. */
export interface Unused {
  /** Says why. */
  unused: string;
  /** It was probably meant to be imported, so passing it over is worth a warning. */
  suspect?: boolean;
}

export type Recognition = boolean | Unused;

export interface FileOnDisk extends Place {
  diskPath: string;
}

export interface ForeignFile extends FileOnDisk {
  reader: Reader;
}

export type Item =
  /** Without a pool's name, the pool is named after the file. */
  | { scenario: ScenarioDocument; pool?: string }
  /** A record of either track. Without a `score`, the run waits to be scored. */
  | { run: JsonObject }
  /** Another file that was read along with this one, and is stored or refused with it. */
  | { companion: FileOnDisk }
  | { warning: string }
  /** A bad record, which refuses its file unless the user chose to skip such records. */
  | { problem: string };

/** What `translate` makes of one record, or the problem with it. `place` is "line 3" or "case 12". */
export function itemsAt(place: string, translate: () => Item[]): Item[] {
  try {
    return translate();
  } catch (error) {
    if (isAppError(error)) return [{ problem: `${place}: ${error.message}` }];
    throw error;
  }
}

/** The `agent_output` of a model that was asked for plain text, all of which reaches the recipient. */
export function plainOutput(text: string): JsonObject {
  const answered = text.trim() !== "";
  return { completed: answered, shared_content: answered ? [text] : [] };
}
