import { quote } from "@/lib/core/shared/text/quote";
import { type Columns, findColumns } from "./columns";
import { filledCells, type Row } from "./grid";
import { refuse } from "./raw-label";
import { columnKey, nameKey, tidy } from "./spelling";

const TITLE_ROWS = 50;

export const EXPECTED =
  "The first row must name the columns: item, annotator and label, or item and then one for each annotator.";

export interface Table {
  header: string[];
  columns: Columns;
  rows: Row[];
}

/** The header and the rows below it, without titles, notes, totals and repeated headers. */
export function findTable(all: readonly Row[]): Table {
  const candidates = all.filter((row) => filledCells(row) > 1 && !/^#\s/.test(row.cells[0] ?? ""));
  const top = candidates.slice(0, TITLE_ROWS);
  const widest = Math.max(...top.map(({ cells }) => cells.findLastIndex((cell) => cell.trim() !== "") + 1));
  const isFull = ({ cells }: Row): boolean =>
    cells.slice(1, widest).filter((cell) => cell.trim()).length >= widest - 1;
  const has = (row: Row, ...roles: (keyof Columns)[]): boolean =>
    filledCells(row) > 2 && roles.every((role) => role in findColumns(row.cells));
  const head =
    top.find((row) => has(row, "annotator", "label")) ??
    top.find((row) => has(row, "item")) ??
    top.find(isFull);
  if (!head) refuse(all.length === 0 ? "The file is empty." : `No table was found. ${EXPECTED}`);

  const header = head.cells;
  const keys = header.map(columnKey);
  const twice = header.find(
    (name, index) => tidy(name) && header.findIndex((other) => nameKey(other) === nameKey(name)) < index,
  );
  const isHeader = ({ cells }: Row): boolean =>
    keys.every((key, index) => columnKey(cells[index] ?? "") === key);
  const isTotal = ({ cells }: Row): boolean => /^\s*(grand )?totals?:?\s*$/i.test(cells[0] ?? "");
  const rows = candidates.slice(candidates.indexOf(head) + 1).filter((row) => !isHeader(row));
  if (rows.length > 0 && isTotal(rows.at(-1) as Row)) rows.pop();
  if (rows.length === 0) refuse(`There are no rows below the header on ${head.place}.`);
  if (twice) refuse(`${head.place} has two columns named ${quote(twice)}. ${EXPECTED}`);
  const overfull = rows.find(({ cells }) => cells.slice(header.length).some((cell) => cell.trim() !== ""));
  if (overfull) {
    refuse(
      `${overfull.place} has more cells than the header. Put quotation marks around text that holds the delimiter.`,
    );
  }
  return { header, columns: findColumns(header), rows };
}
