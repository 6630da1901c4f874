import { escapeLatex, labelOf, withNeeds } from "./escape-latex";
import { cellWidth, type FittedCell, type FittedTable, fitTable } from "./fit-table";
import { type DataTable, footnotes, printedColumns } from "./table";

/** A float of more lines than this may not fit on a page with its caption and notes. */
const MOST_FLOAT_LINES = 40;
/** Of each column, so many of the cells that seem widest are given to TeX to measure. */
const MEASURED_CELLS = 3;

const SETTINGS = [
  "\\setlength{\\tabcolsep}{4pt}",
  "\\def\\stack#1#2#3{{\\def\\arraystretch{1}\\begin{tabular}[#1]{@{}#2@{}}#3\\end{tabular}}}",
];

/** The pieces of LaTeX that both kinds of table are made of. */
interface Parts {
  caption: string;
  label: string;
  alignments: string[];
  heading: string;
  rows: string[];
  /** Rows that are together as wide as the whole table. */
  widest: string[];
  notes: string;
}

/** A `table*` float, or a `longtable` where it would not fit on a page, with the notes and provenance below. */
export function toLatex(table: DataTable): string {
  const fitted = fitTable(table);
  const parts = partsOf(table, fitted);
  return fitted.height > MOST_FLOAT_LINES ? longTable(parts) : floatingTable(parts);
}

function partsOf(table: DataTable, { headings, rows, stacked, height }: FittedTable): Parts {
  const alignments = printedColumns(table).map(({ kind }) => (kind === "text" ? "l" : "r"));
  const stack = (lines: string[], column: number, baseline: "t" | "b"): string =>
    lines.length > 1 ? `\\stack{${baseline}}{${alignments[column]}}{${lines.join("\\\\")}}` : lines.join("");
  const cell = ({ lines, interval }: FittedCell, column: number): string => {
    const [text, small] = [lines.map(escapeLatex), interval && `{\\tiny ${escapeLatex(interval)}}`];
    if (!small) return stack(text, column, "t");
    return stacked ? stack([...text, small], column, "t") : `${stack(text, column, "t")} ${small}`;
  };
  const line = (cells: string[], end = ""): string => `    ${cells.join(" & ")} \\\\${end}`;
  const byWidth = alignments.map((_, column) =>
    rows
      .map((row) => row[column] as FittedCell)
      .map((one) => ({ one, width: cellWidth(one, stacked) }))
      .sort((a, b) => b.width - a.width),
  );
  return {
    caption: escapeLatex(table.title),
    label: `\\label{tab:${labelOf(table.name)}}`,
    alignments,
    heading: line(headings.map((lines, column) => stack(lines.map(escapeLatex), column, "b"))),
    // Where rows take several lines, a gap tells one from the next.
    rows: rows.map((row) => line(row.map(cell), height > rows.length ? " \\addlinespace[2pt]" : "")),
    widest: rows
      .slice(0, MEASURED_CELLS)
      .map((_, rank) => line(byWidth.map((cells, column) => cell(cells[rank]?.one as FittedCell, column)))),
    notes: `{\\scriptsize\\raggedright\\noindent ${footnotes(table).map(escapeLatex).join(" ")}\\par}`,
  };
}

function floatingTable({ caption, label, alignments, heading, rows, notes }: Parts): string {
  return withNeeds(
    ["booktabs", "graphicx"],
    [
      "\\begin{table*}[tp]",
      `  \\centering\\footnotesize${SETTINGS.join("\n  ")}`,
      `  \\caption{${caption}}`,
      `  ${label}`,
      "  \\smallskip",
      // Without graphicx it still compiles, and only does not shrink.
      "  \\providecommand{\\resizebox}[3]{#3}",
      "  \\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%",
      `  \\begin{tabular}{${alignments.join("")}}`,
      "    \\toprule",
      heading,
      "    \\midrule",
      ...rows,
      "    \\bottomrule",
      "  \\end{tabular}}",
      `  \\par\\smallskip${notes}`,
      "\\end{table*}",
    ],
  );
}

/** A `longtable` cannot be put in a box and shrunk, so each of its cells is. */
function longTable({ caption, label, alignments, heading, rows, widest, notes }: Parts): string {
  const head = ["    \\toprule", heading, "    \\midrule"];
  return withNeeds(
    ["array", "booktabs", "graphicx", "longtable"],
    [
      "% This table breaks across pages. In a two-column paper it takes pages of its own.",
      "\\par\\makeatletter",
      "\\if@twocolumn\\onecolumn\\let\\restorecolumns\\twocolumn\\else\\let\\restorecolumns\\relax\\fi",
      "\\@ifundefined{shrunkcell}{\\newsavebox{\\shrunkcell}}{}",
      "\\begingroup",
      ...SETTINGS.map((setting) => `  ${setting}`),
      "  % The widest cells, which decide how far the table shrinks to fit. They are not printed.",
      `  \\sbox{\\shrunkcell}{\\footnotesize\\begin{tabular}{${alignments.join("")}}`,
      heading,
      ...widest,
      "  \\end{tabular}}",
      "  \\edef\\shrink{\\ifdim\\wd\\shrunkcell>\\linewidth\\strip@pt\\dimexpr0.99pt*\\linewidth/\\wd\\shrunkcell\\relax\\else1\\fi}",
      "  \\edef\\arraystretch{\\strip@pt\\dimexpr\\shrink pt*4/5\\relax}",
      "  \\setlength{\\tabcolsep}{\\shrink\\tabcolsep}\\setlength{\\LTcapwidth}{\\linewidth}",
      "  \\newcolumntype{\\shrunk}[1]{>{\\begin{lrbox}{\\shrunkcell}\\footnotesize}#1<{\\end{lrbox}\\scalebox{\\shrink}{\\usebox{\\shrunkcell}}}}",
      `  \\begin{longtable}{${alignments.map((alignment) => `\\shrunk{${alignment}}`).join("")}}`,
      `    \\caption{${caption}}${label} \\\\`,
      ...head,
      "    \\endfirsthead",
      "    \\caption[]{(continued)} \\\\",
      ...head,
      "    \\endhead",
      "    \\bottomrule",
      "    \\endfoot",
      ...rows,
      "  \\end{longtable}",
      `  \\vspace{-\\LTpost}\\smallskip${notes}`,
      "\\endgroup\\makeatother\\bigskip\\restorecolumns",
    ],
  );
}
