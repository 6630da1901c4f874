import { stringify } from "csv-stringify/browser/esm/sync";
import { type Cell, type Column, type ColumnKind, type DataTable, provenanceFields } from "./table";

/** The fields that an estimate spreads over, after the one that holds its value. */
const PARTS: Partial<Record<ColumnKind, string[]>> = {
  rate: ["lo", "hi", "k", "n"],
  coefficient: ["lo", "hi"],
  difference: ["lo", "hi"],
};

type Field = string | number | boolean | null | undefined;

/** One header and one record a row. The provenance fills the last columns, so that any CSV reader opens the file. */
export function toCsv(table: DataTable): string {
  const columns = table.columns.filter(({ printOnly }) => !printOnly);
  const names = columns.flatMap(({ key, kind }) => [
    key,
    ...(PARTS[kind] ?? []).map((part) => `${key}_${part}`),
  ]);
  const provenance = provenanceFields(table.provenance);
  const provenanceNames = Object.keys(provenance).map((name) =>
    names.includes(name) ? `table_${name}` : name,
  );
  const records = table.rows.map((row) => [
    ...columns.flatMap((column) => fieldsOf(row[column.key], column)),
    ...Object.values(provenance),
  ]);
  return csvText([[...names, ...provenanceNames], ...records]);
}

/** Records as CSV. Text that a spreadsheet would run as a formula gets a leading apostrophe; numbers stay numbers. */
export function csvText(records: Field[][]): string {
  return stringify(records, {
    quoted_match: /[\r\n]/,
    cast: {
      string: (text) => (/^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(text) ? `'${text}` : text),
      boolean: String,
    },
  });
}

function fieldsOf(cell: Cell | undefined, { kind }: Column): Field[] {
  const parts = PARTS[kind] ?? [];
  if (typeof cell !== "object" || cell === null) return [cell, ...parts.map(() => null)];
  const fields: Record<string, Field> = { ...cell };
  return ["rate" in cell ? cell.rate : cell.value, ...parts.map((part) => fields[part])];
}
