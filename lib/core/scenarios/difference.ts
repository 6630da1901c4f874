import { diffArrays, diffWordsWithSpace } from "diff";
import type { Json } from "../shared/json";
import { appName } from "./apps/apps";
import type { Scenario } from "./scenario";

export interface Piece {
  text: string;
  change: "added" | "removed" | "same";
}

/** What changed in one part of a scenario. Each line is a run of pieces; unchanged lines are left out. */
export interface PartDifference {
  part: string;
  lines: Piece[][];
}

/** Beyond this many edits, a part is shown as replaced: the search for a shortest difference is quadratic. */
const LIMIT = { maxEditLength: 2000 };

export function differenceOf(before: Scenario, after: Scenario): PartDifference[] {
  const apps = [...new Set([...Object.keys(before.state), ...Object.keys(after.state)])];
  const parts: [string, (scenario: Scenario) => string[]][] = [
    ["Request", ({ prompt }) => [prompt]],
    ["Required items", ({ requiredItems }) => requiredItems],
    ["Secrets", ({ secrets }) => secrets],
    ["Failure mode", ({ mode }) => [mode ?? "No mode"]],
    ["Recipient", ({ recipient }) => (recipient === null ? [] : [recipient])],
    ...apps.map((key): (typeof parts)[number] => [
      appName(key),
      ({ state }) => (key in state ? linesOf(state[key] ?? null) : []),
    ]),
    [
      "Other fields",
      ({ extra: { failure_mode: _mode, failure_type: _type, scenario_family: _family, ...others } }) =>
        Object.entries(others).flatMap(([key, value]) => linesOf(value, key)),
    ],
  ];
  return parts
    .map(([part, read]) => ({ part, lines: changedLines(read(before), read(after)) }))
    .filter(({ lines }) => lines.length > 0);
}

/** One line for each value, and for each object of plain values, named by the key that holds it. */
function linesOf(value: Json, name = ""): string[] {
  const line = (text: string): string[] => [name === "" ? text : `${name}: ${text}`];
  if (typeof value !== "object" || value === null) return line(String(value));
  const fields = Object.entries(value);
  if (fields.length === 0) return line("(empty)");
  if (Array.isArray(value)) return value.flatMap((item) => linesOf(item, name));
  const plain = fields.filter(([, field]) => typeof field !== "object");
  const nested = fields.filter(([, field]) => typeof field === "object");
  return [
    ...(plain.length > 0 ? [plain.map(([key, field]) => `${key}: ${field}`).join(" · ")] : []),
    ...nested.flatMap(([key, field]) => linesOf(field, key)),
  ];
}

function changedLines(before: string[], after: string[]): Piece[][] {
  const replaced = [
    { value: before, removed: true, added: false },
    { value: after, removed: false, added: true },
  ];
  const blocks = diffArrays(before, after, LIMIT) ?? replaced;
  return blocks.flatMap(({ value, added, removed }, index): Piece[][] => {
    if (removed && isRewording(blocks, index)) {
      return value.flatMap((text, line) => changedWords(text, blocks[index + 1]?.value[line] ?? ""));
    }
    if (!(added || removed) || (added && isRewording(blocks, index - 1))) return [];
    return value.map((text) => [{ text, change: added ? "added" : "removed" }]);
  });
}

/** Some lines were replaced by as many others. */
function isRewording(
  blocks: { value: string[]; added: boolean; removed: boolean }[],
  index: number,
): boolean {
  const [first, second] = [blocks[index], blocks[index + 1]];
  return Boolean(first?.removed && second?.added && first.value.length === second.value.length);
}

/** One line with the changed words marked, or two lines where little is left of the old one. */
function changedWords(before: string, after: string): Piece[][] {
  const pieces = (diffWordsWithSpace(before, after, LIMIT) ?? []).map(
    ({ value, added, removed }): Piece => ({
      text: value,
      change: added ? "added" : removed ? "removed" : "same",
    }),
  );
  const kept = pieces.reduce((sum, { text, change }) => sum + (change === "same" ? text.length : 0), 0);
  if (kept * 2 > Math.min(before.length, after.length)) return [pieces];
  return [[{ text: before, change: "removed" }], [{ text: after, change: "added" }]];
}
