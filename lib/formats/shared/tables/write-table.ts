import { TABLE_FORMAT_INFO, type TableFormat } from "./formats";
import { type DataTable, provenanceFields } from "./table";
import { toCsv } from "./to-csv";
import { toLatex } from "./to-latex";
import { toMarkdown } from "./to-markdown";

export interface TableRecord {
  title: string;
  provenance: Record<string, string>;
  notes: string[];
  columns: { key: string; label: string }[];
  rows: DataTable["rows"];
}

/** A table as it stands in JSON. */
export function tableRecord({ title, columns, rows, provenance, notes = [] }: DataTable): TableRecord {
  return {
    title,
    provenance: provenanceFields(provenance),
    notes,
    columns: columns.map(({ key, label }) => ({ key, label })),
    rows: rows.map((row) => Object.fromEntries(columns.map(({ key }) => [key, row[key] ?? null]))),
  };
}

export function toJson(table: DataTable): string {
  return `${JSON.stringify(tableRecord(table), null, 2)}\n`;
}

const WRITERS: Record<TableFormat, (table: DataTable) => string> = {
  csv: toCsv,
  json: toJson,
  markdown: toMarkdown,
  latex: toLatex,
};

export interface TableFile {
  fileName: string;
  mediaType: string;
  text: string;
}

export function writeTable(table: DataTable, format: TableFormat): TableFile {
  const { extension, mediaType } = TABLE_FORMAT_INFO[format];
  return { fileName: `${table.name}.${extension}`, mediaType, text: WRITERS[format](table) };
}
