import { TABLE_FORMAT_INFO, type TableFormat } from "./formats";
import type { DataTable } from "./table";
import { toCsv } from "./to-csv";
import { toJson } from "./to-json";
import { toLatex } from "./to-latex";
import { toMarkdown } from "./to-markdown";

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
