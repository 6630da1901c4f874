import { type DataTable, provenanceFields } from "./table";

export function toJson({ title, columns, rows, provenance, notes = [] }: DataTable): string {
  const document = {
    title,
    provenance: provenanceFields(provenance),
    notes,
    columns: columns.map(({ key, label }) => ({ key, label })),
    rows: rows.map((row) => Object.fromEntries(columns.map(({ key }) => [key, row[key] ?? null]))),
  };
  return `${JSON.stringify(document, null, 2)}\n`;
}
