import { formatCell } from "./format-cell";
import { type DataTable, footnotes, printedColumns } from "./table";

/** A GitHub-flavoured table under its title, with the notes and provenance as a list below. */
export function toMarkdown(table: DataTable): string {
  const columns = printedColumns(table);
  const line = (cells: string[]): string => `| ${cells.join(" | ")} |`;
  const rows = table.rows.map((row) =>
    columns.map(({ key, kind }) => {
      const text = formatCell(row[key], kind);
      return kind === "text" || typeof row[key] === "string" ? escapeMarkdown(text) : text;
    }),
  );
  return [
    `**${escapeMarkdown(table.title)}**`,
    "",
    line(columns.map(({ label }) => escapeMarkdown(label))),
    line(columns.map(({ kind }) => (kind === "text" ? ":--" : "--:"))),
    ...rows.map(line),
    "",
    ...footnotes(table).map((note) => `- ${escapeMarkdown(note)}`),
    "",
  ].join("\n");
}

/** Text that stays text, on one line, in Markdown. */
export function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_[\]<>|~&$]/g, "\\$&").replace(/\s*[\r\n]\s*/g, " ");
}
