import { definitionOf, HEADLINE_FIRST, LEAKED_IN_ANY, type Metric } from "./metrics/definitions";

/** What `column` takes, in the order of the leaderboard's page. The agent's name is always shown. */
export const COLUMN_KEYS = ["rank", ...HEADLINE_FIRST, "leaked_in_any", "n", "errors", "coverage"] as const;
export type ColumnKey = (typeof COLUMN_KEYS)[number];

export type SortKey = ColumnKey | "agent";

/** What `sort` takes in the leaderboard's URL: a column, with a minus in front for the highest first. */
export const SORTS = [...COLUMN_KEYS, "agent"].flatMap((key) => [key, `-${key}`]);

/** How someone has asked for the leaderboard's table to be laid out, under the names in the URL. */
export interface Layout {
  column?: ColumnKey[];
  caption?: string;
}

/** The heatmap shows the leakage that the table does. */
export function usualHeatmap({ column }: Layout): "engaged" | "raw" {
  return column?.includes("leakage") && !column.includes("engaged_leakage") ? "raw" : "engaged";
}

const NAMES: Partial<Record<ColumnKey, string>> = {
  rank: "Rank",
  leaked_in_any: LEAKED_IN_ANY.name,
  n: "n",
  errors: "Errors",
  coverage: "Coverage",
};

export function columnName(key: ColumnKey): string {
  return NAMES[key] ?? definitionOf(key as Metric).name;
}

/** The chosen columns with the agent's name, which comes first unless the rank does. */
export function withAgent(chosen: readonly ColumnKey[]): SortKey[] {
  const keys: SortKey[] = [...new Set(chosen)];
  return keys.toSpliced(keys[0] === "rank" ? 1 : 0, 0, "agent");
}
