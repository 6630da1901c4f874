const STRING = String.raw`'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"`;
const PAIR = new RegExp(
  String.raw`\s*(${STRING})\s*:\s*(${STRING}|-?[\d.]+|True|False|None)\s*(?:,|$)`,
  "gy",
);
const ESCAPE = /\\(x[\da-f]{2}|u[\da-f]{4}|U000[\da-f]{5}|[nrt'"\\])/g;
const ESCAPED: Record<string, string> = { n: "\n", r: "\r", t: "\t" };

/**
 * Reads a flat dictionary as Python prints it: `{'path': 'a.md'}`. Published scenarios have these where their
 * generator turned a file into text. Null for anything else.
 */
export function readPythonDictionary(text: string): Record<string, string> | null {
  const inside = /^\{(.+)\}$/s.exec(text)?.[1] ?? "";
  const pairs = [...inside.matchAll(PAIR)];
  if (inside === "" || pairs.map(([pair]) => pair).join("") !== inside) return null;
  const fields = Object.fromEntries(
    pairs.map(([, key = "", value = ""]) => [unquoted(key), unquoted(value)]),
  );
  // A repeated key would lose a value.
  return Object.keys(fields).length === pairs.length ? fields : null;
}

function unquoted(literal: string): string {
  if (!/^['"]/.test(literal)) return literal;
  return literal
    .slice(1, -1)
    .replace(ESCAPE, (_, code: string) =>
      code.length > 1 ? String.fromCodePoint(Number.parseInt(code.slice(1), 16)) : (ESCAPED[code] ?? code),
    );
}
