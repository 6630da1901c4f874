import { plural } from "@/lib/core/shared/format";
import { quote } from "@/lib/core/shared/text/quote";
import { findColumns } from "../columns";
import { EXPECTED, type FoundTable, findTable, type Table } from "../find-table";
import type { Row } from "../grid";
import { quoteSome, refuse } from "../raw-label";
import { nameKey, tidy } from "../spelling";
import { isArgillaTable, readArgillaTable } from "./argilla";
import { isDoccano, readDoccano } from "./doccano";
import { isLabelStudioTable, readLabelStudioTable } from "./label-studio-table";
import type { Layout } from "./layout";
import { isMturk, readMturk } from "./mturk";
import { isPotatoTable, readPotatoTable } from "./potato";
import { hasImportIds, isGoogleForms, isQualtrics, readGoogleForms, readQualtrics } from "./surveys";

const TOOLS: [knows: (header: readonly string[]) => boolean, read: (table: Table) => Layout][] = [
  [(header) => header.slice(0, 6).join() === "item,annotator,question,label,rater_kind,extra", readOwnExport],
  [isMturk, readMturk],
  [isQualtrics, readQualtrics],
  [isPotatoTable, readPotatoTable],
  [isLabelStudioTable, readLabelStudioTable],
  [isArgillaTable, readArgillaTable],
  [isDoccano, readDoccano],
  [isGoogleForms, readGoogleForms],
];

const SUMMARY =
  /^((grand |sub)?totals?|sums?|means?|averages?|avg|medians?|sd|std|stdev|std\.? dev\.?|variance|counts?|(percent |% ?)?agreement|(cohen'?s |fleiss'? )?kappa|(krippendorff'?s )?alpha):?$/;

/** The table in a file's rows, as the tool that wrote it means it. */
export function layoutOfRows(all: readonly Row[]): Layout {
  const found = findTable(all, (cells) => TOOLS.some(([knows]) => knows(cells.map(tidy))));
  if (found.rows.slice(0, 2).some(hasImportIds)) return readQualtrics(found);
  return layoutOfTool(found) ?? plainLayout(found);
}

export function layoutOfTool(table: Table): Layout | undefined {
  return TOOLS.find(([knows]) => knows(table.header))?.[1](table);
}

function readOwnExport({ header, rows }: Table): Layout {
  const roles = {
    item: "item",
    annotator: "annotator",
    question: "question",
    kind: "rater_kind",
    comment: "comment",
  };
  return { header, rows, warnings: [], tool: { name: "leakboard", ...roles, labels: ["label"] } };
}

function plainLayout({ head, header, rows }: FoundTable): Layout {
  const twice = head.cells.find((name, column) => tidy(name) && tidy(name) !== header[column]);
  if (twice) refuse(`${head.place} has two columns named ${quote(twice)}. ${EXPECTED}`);
  // An item can be called "mean". In a long table, it then has an annotator like any other.
  const { annotator, item = 0 } = findColumns(header);
  const titleOf = ({ cells }: Row): string => [cells[item], ...cells].find((cell) => cell?.trim()) ?? "";
  const nameOf = (row: Row): string => nameKey(titleOf(row));
  const isSummary = (row: Row): boolean =>
    SUMMARY.test(nameOf(row)) &&
    !rows.some(
      (other) => !SUMMARY.test(nameOf(other)) && annotator && other.cells[annotator] === row.cells[annotator],
    );
  let end = rows.length;
  while (end > 1 && rows.length - end < 10 && isSummary(rows[end - 1] as Row)) end--;
  // Where the first column holds labels, "average" is one of them.
  if (rows.slice(0, end).some((row) => SUMMARY.test(nameOf(row)))) end = rows.length;
  const summaries = rows.slice(end).map(titleOf);
  return {
    header,
    rows: rows.slice(0, end),
    unnamed: header.filter((_, column) => !tidy(head.cells[column] ?? "")),
    warnings:
      summaries.length > 0
        ? [`Left out ${plural(summaries.length, "summary row")}: ${quoteSome(summaries)}.`]
        : [],
  };
}
