import type { Json } from "@/lib/core/shared/json";
import { LIMITS } from "../limits";

export type Parsed = { value: Json } | { problem: string; offset: number };

/** A string, closed or not, or one of the three words that Python writes for a number. */
const STRING_OR_NON_NUMBER = /"[^"\\]*(?:\\[\s\S][^"\\]*)*"?|NaN|-?Infinity/g;

/** JSON as Python writes it: bare `NaN` and `Infinity` become null. A problem reads on from "line 3 …". */
export function parseJson(text: string): Parsed {
  let parsed = parseStrictly(text);
  if ("problem" in parsed && /NaN|Infinity/.test(text)) {
    parsed = parseStrictly(
      text.replace(STRING_OR_NON_NUMBER, (token) => (token[0] === '"' ? token : "null")),
    );
  }
  if ("value" in parsed && isDeeperThan(parsed.value, LIMITS.nesting)) {
    return { problem: `is nested more than ${LIMITS.nesting} levels deep`, offset: 0 };
  }
  return parsed;
}

function parseStrictly(text: string): Parsed {
  try {
    return { value: JSON.parse(text) };
  } catch (error) {
    const message = (error as SyntaxError).message;
    const [, reason, position] = /^(.*?)(?: in JSON)? at position (\d+)/s.exec(message) ?? [];
    if (reason) return { problem: `is not JSON (${reason})`, offset: Number(position) };
    // For a stray token V8 gives no position, but quotes ten characters on each side of it.
    const [, token, cut, context] =
      /^(Unexpected token '.+?'), (\.\.\.)?"(.*)"(?:\.\.\.)? is not/s.exec(message) ?? [];
    const offset = cut && context ? Math.max(0, text.indexOf(context)) + 10 : 0;
    return { problem: token ? `is not JSON (${token})` : "is not JSON", offset };
  }
}

function isDeeperThan(value: Json | undefined, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((nested) => isDeeperThan(nested, levels - 1));
}
