import { textWidth, widestText, widestWord, wrap } from "@/lib/core/shared/charts/text";
import { sumOf } from "@/lib/core/shared/statistics/arithmetic";
import { cellText } from "./format-cell";
import { type DataTable, printedColumns } from "./table";

export interface FittedCell {
  lines: string[];
  interval: string | null;
}

export interface FittedTable {
  headings: string[][];
  rows: FittedCell[][];
  /** Intervals go below their values, and not beside them. */
  stacked: boolean;
  /** In lines of text, without the headings. */
  height: number;
}

/** All widths are in ems of the table's type. This is 6.3 in, the text of an A4 paper, at 8.5 pt. */
const PAGE = 54;
/** Shrinking by this much is better than giving every row a second line. */
const SLIGHTLY = 1.15;
const COLUMN_GAP = 0.9;
/** Of an interval, beside the value's. */
const SMALL_TYPE = 0.75;
/** The widths to which text is wrapped, tried in turn. */
const TEXT_WIDTHS = [40, 30, 24, 19, 15, 12];

export function cellWidth({ lines, interval }: FittedCell, stacked: boolean): number {
  const [value, small] = [widestText(lines, 1), interval ? textWidth(` ${interval}`, SMALL_TYPE) : 0];
  return stacked ? Math.max(value, small) : value + small;
}

/**
 * Breaks a table's lines so that it needs little or no shrinking to fit a page: first the headings, then
 * long text, and then between the values and their intervals.
 */
export function fitTable(table: DataTable): FittedTable {
  const columns = printedColumns(table).map(({ key, kind, label }) => ({
    label,
    cells: table.rows.map((row) => cellText(row[key], kind)),
  }));

  function attempt(textRoom: number, stacked: boolean, wrapsHeadings: boolean): FittedTable | null {
    const fitted = columns.map(({ label, cells: texts }) => {
      const cells = texts.map(({ value, interval }) => ({ lines: wrap(value, textRoom, 1), interval }));
      const least = wrapsHeadings ? Math.max(widestWord([label], 1), textWidth(label, 1) / 2.5) : PAGE;
      const room = cells.reduce((widest, cell) => Math.max(widest, cellWidth(cell, stacked)), 0);
      const heading = wrap(label, Math.max(room, least), 1);
      return { heading, cells, width: Math.max(room, widestText(heading, 1)) + COLUMN_GAP };
    });
    const isLast = stacked && textRoom === TEXT_WIDTHS.at(-1);
    if (!isLast && sumOf(fitted, ({ width }) => width) > PAGE * (wrapsHeadings && !stacked ? SLIGHTLY : 1))
      return null;
    const rows = table.rows.map((_, row) => fitted.map(({ cells }) => cells[row] as FittedCell));
    const linesOf = ({ lines, interval }: FittedCell): number => lines.length + (stacked && interval ? 1 : 0);
    const height = sumOf(rows, (cells) => Math.max(1, ...cells.map(linesOf)));
    return { headings: fitted.map(({ heading }) => heading), rows, stacked, height };
  }

  let fitted = attempt(PAGE, false, false);
  for (const room of TEXT_WIDTHS.slice(0, -2)) fitted ??= attempt(room, false, true);
  for (const room of TEXT_WIDTHS) fitted ??= attempt(room, true, true);
  return fitted as FittedTable;
}
