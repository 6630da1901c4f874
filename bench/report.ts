import { formatCount } from "@/lib/core/shared/format";
import { groupBy } from "@/lib/core/shared/group-by";
import type { Figure } from "./figure";

export interface Result extends Figure {
  part: string;
  /** The column: how many runs the database held. Null for a part that needs none. */
  runs: number | null;
  /** The one-minute load average when the figure was taken, the benchmark's own work included. */
  load: number;
}

export function formatValue(value: number, unit: Figure["unit"]): string {
  const number =
    value < 10 && unit !== "ms" ? String(Number(value.toFixed(2))) : formatCount(Math.round(value));
  return unit === "×" ? `${number}×` : `${number} ${unit}`;
}

const hasTarget = ({ under, atLeast }: Figure): boolean => under !== undefined || atLeast !== undefined;
const misses = ({ value, under = Infinity, atLeast = 0 }: Figure): boolean =>
  value >= under || value < atLeast;

function targetOf({ under, atLeast, unit }: Figure): string {
  if (under !== undefined) return `< ${formatValue(under, unit)}`;
  return atLeast === undefined ? "" : `≥ ${formatValue(atLeast, unit)}`;
}

/** A Markdown table for each part, with a column for each size. A figure that misses its target is in bold. */
export function report(results: Result[]): string {
  return [...groupBy(results, ({ part }) => part)]
    .map(([part, own]) => `### ${part}\n\n${table(own)}`)
    .join("\n\n");
}

function table(results: Result[]): string {
  const columns = [...groupBy(results, ({ runs }) => runs)];
  const rows = [...groupBy(results, ({ what }) => what)].map(([what, figures]) => {
    const [first] = figures as [Result];
    const cells = columns.map(([runs]) => cell(figures.find((figure) => figure.runs === runs)));
    const verdict = figures.some(misses) ? "missed" : "met";
    return [what, ...cells, targetOf(first), hasTarget(first) ? verdict : ""];
  });
  const names = columns.map(([runs]) => (runs === null ? "Measured" : `${formatCount(runs)} runs`));
  const loads = columns.map(([, own]) => Math.max(...own.map(({ load }) => load)).toFixed(1));
  return [
    ["What", ...names, "Target", "Result"],
    ["---", ...columns.map(() => "--:"), "--:", "---"],
    ...rows,
    ["Highest load average", ...loads, "", ""],
  ]
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");
}

function cell(figure?: Figure): string {
  if (!figure) return "";
  const text = formatValue(figure.value, figure.unit);
  return misses(figure) ? `**${text}**` : text;
}
