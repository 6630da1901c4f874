import type { LayoutName, Mapping } from "@/lib/core/campaigns/labels/reading";
import { plural } from "@/lib/core/shared/format";
import { distinctNames, refuseIfSparse, type Table } from "../find-table";
import type { Row } from "../grid";
import { columnKey } from "../spelling";

/** Any label file as one table, with what is known about its columns before anyone names them. */
export interface Layout extends Table {
  warnings: string[];
  /** Absent for a table that someone laid out themselves. */
  tool?: Tool;
  /** Where several files were joined: the column that holds each row's file. */
  fileColumn?: string;
  /** Columns that the file gives no name. */
  unnamed?: string[];
}

/** What a tool's format says about its export. Columns go by name. */
export interface Tool {
  name: LayoutName;
  item?: string;
  annotator?: string;
  question?: string;
  comment?: string;
  kind?: string;
  labels: string[];
  /** A survey: each row is a person, and each column of labels an item. */
  survey?: true;
  /** What a survey's column asked, where its name does not say. */
  wording?: Map<string, string>;
  /** Why a column that could be taken for labels is not. */
  reasons?: Map<string, string>;
  /** Where the format allows two readings: why, and the mappings that settle it. */
  doubt?: { reason: string; choices: Mapping[] };
}

export const REASONS = {
  text: "free text",
  regions: "marked regions",
  empty: "empty",
  record: "not an answer",
  unused: "not needed",
  asked: "as asked",
} as const;

/** The name of the first of these columns that the header has. */
export function firstOf(header: readonly string[], ...keys: string[]): string | undefined {
  const own = header.map(columnKey);
  return header[keys.map((key) => own.indexOf(key)).find((index) => index !== -1) ?? -1];
}

export function cellOf({ header }: Table, name: string | undefined): (row: Row) => string {
  const index = header.indexOf(name ?? "");
  return ({ cells }) => cells[index]?.trim() ?? "";
}

export interface Entry {
  place: string;
  fields: Map<string, string>;
}

export function entriesOf({ header, rows }: Table): Entry[] {
  return rows.map(({ place, cells }) => ({
    place,
    fields: new Map(header.map((name, index) => [name, cells[index] ?? ""])),
  }));
}

/** A column for each field that any entry has. */
export function tableOf(entries: readonly Entry[]): Table {
  const positions = new Map<string, number>();
  for (const { fields } of entries)
    for (const name of fields.keys()) if (!positions.has(name)) positions.set(name, positions.size);
  refuseIfSparse(
    positions.size,
    entries.map(({ fields }) => fields.size),
  );
  const rows = entries.map(({ place, fields }) => {
    const cells: string[] = [];
    for (const [name, value] of fields) cells[positions.get(name) ?? 0] = value;
    return { place, cells };
  });
  return { header: distinctNames([...positions.keys()]), rows };
}

/** No warning, or one such as "Left out 2 rejected assignments." */
export function leftOut(count: number, noun: string, rest = ""): string[] {
  return count > 0 ? [`Left out ${plural(count, noun)}${rest}.`] : [];
}

export const ONLY_REGIONS =
  "It holds only marked regions, which are not read. Agreement needs a choice, rating or number for a whole item.";
