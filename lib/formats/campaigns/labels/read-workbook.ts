import { unzipSync } from "fflate";
import readExcelFile from "read-excel-file/node";
import { isAppError } from "@/lib/core/shared/errors";
import { quote, quoteList } from "@/lib/core/shared/text/quote";
import { formatLimit, LIMITS } from "@/lib/formats/shared/limits";
import { findColumns } from "./columns";
import { filledCells, type Row } from "./grid";
import { type LabelFile, refuse } from "./raw-label";
import { readTable } from "./read-table";
import { nameKey } from "./spelling";

export interface Sheet {
  name: string;
  rows: Row[];
}

/** The labels of an .xlsx file: on the sheet that is named, or on the only sheet that holds any. */
export async function readWorkbook(bytes: Uint8Array, wanted?: string): Promise<LabelFile> {
  const sheets = await readSheets(bytes);
  const names = (list: Sheet[]): string => quoteList(list.map(({ name }) => name));
  if (wanted !== undefined) {
    const sheet = sheets.find(({ name }) => nameKey(name) === nameKey(wanted));
    return sheet
      ? readTable(sheet.rows)
      : refuse(`No sheet is named ${quote(wanted)}; there are ${names(sheets)}.`);
  }
  const tables = sheets.filter(({ rows }) => rows.filter((row) => filledCells(row) > 1).length > 1);
  const headed = tables.filter(({ rows }) => rows.slice(0, 50).some(isLabelHeader));
  const candidates = headed.length > 0 ? headed : tables;
  if (candidates.length > 1) {
    refuse(`The sheets ${names(candidates)} could all hold the labels. Name the one to read (--sheet).`);
  }
  return readTable((candidates[0] ?? sheets[0])?.rows ?? []);
}

function isLabelHeader(row: Row): boolean {
  const { item, annotator } = findColumns(row.cells);
  return filledCells(row) > 2 && (item !== undefined || annotator !== undefined);
}

export async function readSheets(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    refuseIfOversized(bytes);
    return (await readExcelFile(Buffer.from(bytes))).map(({ sheet, data }) => ({
      name: sheet,
      rows: data
        .map((cells, index) => ({ place: `row ${index + 1}`, cells: cells.map(cellText) }))
        .filter((row) => filledCells(row) > 0),
    }));
  } catch (error) {
    if (isAppError(error)) throw error;
    return refuse("This is an archive, but no .xlsx workbook that can be opened. Save it as .xlsx or CSV.");
  }
}

/** A workbook is unpacked in memory, so its stated size is checked first. */
function refuseIfOversized(bytes: Uint8Array): void {
  let size = 0;
  unzipSync(bytes, {
    filter: ({ originalSize }) => {
      size += originalSize;
      return false;
    },
  });
  if (size > LIMITS.expansionAllowanceBytes) {
    refuse(
      `The workbook unpacks to more than ${formatLimit(LIMITS.expansionAllowanceBytes)}. Save it as CSV.`,
    );
  }
}

function cellText(cell: unknown): string {
  return cell instanceof Date ? cell.toISOString().replace("T00:00:00.000Z", "") : String(cell ?? "");
}
