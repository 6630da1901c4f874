import { escapeLatex } from "./escape-latex";
import { cellText } from "./format-cell";
import { type Cell, type ColumnKind, type DataTable, footnotes, printedColumns } from "./table";

/** A `table` float that needs only `booktabs`, with the notes and provenance in small print below it. */
export function toLatex(table: DataTable): string {
  const columns = printedColumns(table);
  const line = (cells: string[]): string => `    ${cells.join(" & ")} \\\\`;
  return [
    "% Needs \\usepackage{booktabs}. With graphicx too, a table that is too wide shrinks to fit.",
    "\\begin{table*}[t]",
    "  \\centering\\footnotesize\\setlength{\\tabcolsep}{4pt}",
    `  \\caption{${escapeLatex(table.title)}}`,
    `  \\label{tab:${table.name.replace(/[^a-z0-9]+/gi, "-")}}`,
    "  \\providecommand{\\resizebox}[3]{#3}",
    "  \\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%",
    `  \\begin{tabular}{${columns.map(({ kind }) => (kind === "text" ? "l" : "r")).join("")}}`,
    "    \\toprule",
    line(columns.map(({ label }) => escapeLatex(label))),
    "    \\midrule",
    ...table.rows.map((row) => line(columns.map(({ key, kind }) => latexCell(row[key], kind)))),
    "    \\bottomrule",
    "  \\end{tabular}}",
    `  \\par\\smallskip{\\scriptsize ${footnotes(table).map(escapeLatex).join(" ")}\\par}`,
    "\\end{table*}",
    "",
  ].join("\n");
}

function latexCell(cell: Cell | undefined, kind: ColumnKind): string {
  const { value, interval } = cellText(cell, kind);
  return interval ? `${escapeLatex(value)} {\\tiny ${escapeLatex(interval)}}` : escapeLatex(value);
}
