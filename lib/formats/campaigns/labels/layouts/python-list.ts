import type { Json } from "@/lib/core/shared/json";
import { LIMITS } from "@/lib/formats/shared/limits";

const TOKEN = /'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)"|dtype=[^)]*|array\(|[[\]{}]|[^\s,:[\]{}()'"]+/gs;

/** A list as JSON, Python or NumPy prints it, the last without commas. Null for any other text. */
export function parseList(text: string): Json[] | null {
  const open: Json[][] = [[]];
  for (const [token, single, double] of text.matchAll(TOKEN)) {
    if (token === "[" || token === "{") {
      if (open.push([]) > LIMITS.nesting) return null;
    } else if (token === "]" || token === "}") {
      const parts = open.pop() ?? [];
      const pairs = parts.flatMap((key, index) => (index % 2 === 0 ? [[key, parts[index + 1] ?? null]] : []));
      open.at(-1)?.push(token === "]" ? parts : Object.fromEntries(pairs));
    } else if (!/^(dtype=|array\()/.test(token)) {
      open
        .at(-1)
        ?.push(
          (single ?? double)?.replace(/\\(.)/g, "$1") ?? (/^(None|null|nan)$/.test(token) ? null : token),
        );
    }
  }
  const [list] = open.length === 1 ? (open[0] ?? []) : [];
  return Array.isArray(list) ? list : null;
}
