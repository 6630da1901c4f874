import { AppError } from "@/lib/core/shared/errors";
import { formatLimit, LIMITS } from "../limits";

/** The text of one record, and the line on which it starts. */
export interface Piece {
  line: number;
  text: string;
  /** The file ends inside it. */
  unfinished?: boolean;
}

function checkLength(text: string, line: number): void {
  if (text.length <= LIMITS.recordLength) return;
  const limit = formatLimit(LIMITS.recordLength);
  throw new AppError("too_large", `line ${line} starts a record of more than ${limit}, the limit for one`);
}

/** One piece for each line that is not blank. */
export async function* splitLines(chunks: AsyncIterable<string>): AsyncGenerator<Piece> {
  let line = 1;
  let pending = "";
  let afterReturn = false;
  for await (const chunk of chunks) {
    if (chunk === "") continue;
    const fresh: string = afterReturn && chunk[0] === "\n" ? chunk.slice(1) : chunk;
    afterReturn = fresh.endsWith("\r");
    const parts = fresh.split(fresh.includes("\r") ? /\r\n?|\n/ : "\n");
    parts[0] = pending + parts[0];
    pending = parts.pop() ?? "";
    for (const part of parts) {
      checkLength(part, line);
      // Trimming also drops the byte order marks that joining files leaves behind.
      const text = part.trim();
      if (text !== "") yield { line, text };
      line++;
    }
    checkLength(pending, line);
  }
  if (pending.trim() !== "") yield { line, text: pending.trim() };
}

/**
 * One piece for each top-level value, or for each element where that value is an array. It only follows
 * brackets and quotes, so that an array of any size streams; `JSON.parse` judges each piece. Streaming JSON
 * libraries are slower, and cannot go on after a broken record or Python's `NaN`.
 */
export async function* splitValues(chunks: AsyncIterable<string>): AsyncGenerator<Piece> {
  let [line, startLine, depth] = [1, 1, 0];
  let [inArray, inString, escaped] = [false, false, false];
  let pending: string | null = null;
  for await (const chunk of chunks) {
    let start = 0;
    for (let at = 0; at < chunk.length; at++) {
      const character = chunk[at] as string;
      if (character === "\n") line++;
      if (inString) {
        // No string spans lines, so a lost quote spoils one record and not the rest of the file.
        if (character === "\n" || (character === '"' && !escaped)) inString = false;
        escaped = character === "\\" && !escaped;
        continue;
      }
      if (pending === null) {
        if (character === "," || character.trim() === "") continue;
        if (character === (inArray ? "]" : "[")) {
          inArray = !inArray;
          continue;
        }
        [pending, start, startLine] = ["", at, line];
      }
      if (character === '"') inString = true;
      else if (character === "{" || character === "[") depth++;
      else if (
        depth > 0 ? (character === "}" || character === "]") && --depth === 0 : ",]\n".includes(character)
      ) {
        const isBare = !/^[{[]/.test(pending || (chunk[start] as string));
        const text = pending + chunk.slice(start, isBare && at + pending.length > start ? at : at + 1);
        checkLength(text, startLine);
        yield { line: startLine, text };
        if (isBare && character === "]") inArray = false;
        pending = null;
      }
    }
    if (pending !== null) {
      pending += chunk.slice(start);
      checkLength(pending, startLine);
    }
  }
  if (pending !== null) yield { line: startLine, text: pending, unfinished: true };
  else if (inArray) yield { line, text: "", unfinished: true };
}
