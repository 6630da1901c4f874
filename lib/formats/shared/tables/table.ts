import type { Coefficient, Rate } from "@/lib/core/shared/statistics/estimate";

/** A rate that may lack its counts or its interval, as a printed figure does. */
export type RateCell = Pick<Rate, "rate"> & Partial<Rate>;

export type Cell = string | number | boolean | null | RateCell | Coefficient;

/**
 * How a column's cells are shown to people. CSV and JSON hold the unrounded values, with shares from 0 to 1.
 *
 * | kind | cell | shown as |
 * | --- | --- | --- |
 * | `text` | string or boolean | as it is |
 * | `count` | number | 1,755 |
 * | `number` | number | 0.491 |
 * | `percent` | number | 13.7% |
 * | `p` | number | 0.039, or <0.001 |
 * | `rate` | `RateCell` | 13.7% [8.6, 21.1] |
 * | `coefficient` | `Coefficient` | 0.712 [0.601, 0.823] |
 * | `difference` | `Coefficient`, a gap between two shares | +15.7 pp [8.0, 23.4] |
 */
export type ColumnKind =
  "text" | "count" | "number" | "percent" | "p" | "rate" | "coefficient" | "difference";

export interface Column {
  /** The field's name in CSV and JSON, in snake case. */
  key: string;
  label: string;
  kind: ColumnKind;
  /** Written to CSV and JSON only: identifiers and detail that would crowd a printed table. */
  dataOnly?: boolean;
  /** Left out of CSV: it tells people what other columns tell a program. */
  printOnly?: boolean;
}

/** What produced the numbers: the pool, scorer, metric definition and seed, or a citation. */
export type Provenance = { label: string; value: string }[];

/** A table as plain data. The page and every export are made from this one value, so they agree. */
export interface DataTable {
  /** The stem of the file name, such as `leaderboard`. */
  name: string;
  title: string;
  columns: Column[];
  rows: Record<string, Cell>[];
  provenance: Provenance;
  notes?: string[];
  /** Set where `rows` may be only one page of the table. */
  whole?: WholeTable;
}

/** The route that gives every page of a table, and takes `format`. */
export interface WholeTable {
  path: string;
  query: Record<string, string | string[] | number | boolean | undefined>;
}

export function printedColumns(table: DataTable): Column[] {
  return table.columns.filter((column) => !column.dataOnly);
}

/** The provenance by field name: "Metric definition" becomes `metric_definition`. */
export function provenanceFields(provenance: Provenance): Record<string, string> {
  const keyOf = (label: string): string => label.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "_");
  return Object.fromEntries(provenance.map(({ label, value }) => [keyOf(label), value]));
}

/** The notes and the provenance, as the sentences that stand under a printed table. */
export function footnotes({ notes = [], provenance }: DataTable): string[] {
  return [...notes, ...provenance.map(({ label, value }) => `${label}: ${value.replace(/\.$/, "")}.`)];
}
