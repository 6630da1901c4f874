import { quote, quoteList } from "@/lib/core/shared/text/quote";
import { isDescriptive } from "./columns";
import { EXPECTED, findTable, type Table } from "./find-table";
import type { Row } from "./grid";
import { type LabelFile, ONLY_QUESTION, type RawLabel, refuse } from "./raw-label";
import { columnKey, labelKey, meansMissing, nameKey, tidy } from "./spelling";

const MACHINE = new Set(["machine", "model", "llm", "ai", "script", "true", "yes", "1"]);
const VOTER = new Set(["person", "human", "simulated", "false", "no", "0", ""]);

/**
 * Labels from a table of any of three shapes: long (a row for each label), wide (a column for each annotator),
 * or with a row for each item and annotator and a column for each question.
 */
export function readTable(all: readonly Row[]): LabelFile {
  const table = findTable(all);
  const { header, columns, rows } = table;
  const long = columns.annotator !== undefined && columns.label !== undefined;
  if (columns.annotator !== undefined && columns.item === undefined) {
    columns.item = onlyOtherColumn(table);
  }
  if (columns.annotator === undefined) columns.item ??= firstColumnIfIds(table);
  const { used, warnings } = long ? { used: [columns.label ?? 0], warnings: [] } : labelColumns(table);
  if (columns.annotator !== undefined && used.length === 0) {
    refuse(`No column holds labels, among ${quoteList(header)}. ${EXPECTED}`);
  }
  const keys = header.map(columnKey);

  const labels = rows.flatMap(({ cells, place }): RawLabel[] => {
    const cell = (index: number | undefined): string => (index === undefined ? "" : (cells[index] ?? ""));
    const given = used.filter((index) => cell(index).trim() !== "");
    if (given.length === 0) return [];
    const needed = (role: "item" | "annotator" | "question", otherwise: string): string => {
      if (columns[role] === undefined) return otherwise;
      return cell(columns[role]).trim() || refuse(`${place} has a label but no ${role}. Fill in every row.`);
    };
    return given.map((index) => ({
      item: needed("item", place),
      annotator: needed("annotator", tidy(header[index] ?? "")),
      question: needed(
        "question",
        long || columns.annotator === undefined ? ONLY_QUESTION : (header[index] ?? ""),
      ),
      label: cell(index),
      machine: isMachine(cell(columns.kind), place),
      extra: long && nameKey(cell(keys.indexOf("extra"))) === "true",
      comment: cell(columns.comment),
      place,
      detail: (key: string) => cell(keys.indexOf(key)),
    }));
  });
  return { labels, warnings };
}

/** The item column of a long table that calls it something else, such as `tweet`. */
function onlyOtherColumn({ header, columns }: Table): number {
  const taken = Object.values(columns);
  const others = [...header.keys()].filter((index) => tidy(header[index] ?? "") && !taken.includes(index));
  const [only] = others;
  if (only !== undefined && (others.length === 1 || columns.label === undefined)) return only;
  return refuse(
    `No column is named "item", among ${quoteList(header)}. Rename the one that says what was judged.`,
  );
}

/** A wide table's first column names the items, unless it holds labels like the others: then each row is an item. */
function firstColumnIfIds({ header, columns, rows }: Table): number | undefined {
  const ids = rows.map(({ cells }) => nameKey(cells[0] ?? ""));
  if (new Set(ids).size === ids.length || columns.question !== undefined) return 0;
  const labels = new Set(rows.flatMap(({ cells }) => cells.slice(1).map(labelKey)));
  if (ids.filter((id) => labels.has(labelKey(id))).length > ids.length * 0.9) return undefined;
  return refuse(`The columns ${quoteList(header)} are not ones that Leakboard knows. ${EXPECTED}`);
}

/** The columns that each hold one annotator's labels, or one question's. */
function labelColumns({ header, columns, rows }: Table): { used: number[]; warnings: string[] } {
  const { label, ...others } = columns;
  const taken = Object.values(others);
  const free = [...header.keys()].filter((index) => !taken.includes(index));
  const valuesIn = (index: number): string[] =>
    rows.map(({ cells }) => labelKey(cells[index] ?? "")).filter((value) => value && !meansMissing(value));
  const values = new Map(free.map((index) => [index, valuesIn(index)]));
  const filled = free.filter((index) => values.get(index)?.length);
  const seen = new Map(filled.map((index) => [index, new Set(values.get(index))]));
  const isText = (index: number): boolean => {
    const own = [...(seen.get(index) ?? [])];
    const shared = filled.some(
      (other) => other !== index && own.some((value) => seen.get(other)?.has(value)),
    );
    return !shared && own.length > Math.max(5, (values.get(index)?.length ?? 0) / 2);
  };
  const skipped = filled.filter(
    (index) => !tidy(header[index] ?? "") || isDescriptive(header[index] ?? "") || isText(index),
  );
  const used = filled.filter((index) => !skipped.includes(index));

  if (
    used.some(
      (index) => seen.get(index)?.has(labelKey(header[index] ?? "")) && !/^\d+$/.test(header[index] ?? ""),
    )
  ) {
    refuse(`The first row holds labels, not column names. ${EXPECTED}`);
  }
  if (columns.annotator === undefined && label !== undefined) {
    refuse(`There is a column of labels, but none named "annotator", among ${quoteList(header)}.`);
  }
  const names = skipped.map((index) => tidy(header[index] ?? "") || `column ${index + 1}`);
  return { used, warnings: names.length > 0 ? [`Not read as labels: ${quoteList(names)}.`] : [] };
}

function isMachine(kind: string, place: string): boolean {
  const key = nameKey(kind);
  if (MACHINE.has(key) || VOTER.has(key)) return MACHINE.has(key);
  return refuse(`${place}: the kind of rater must be "person" or "machine", not ${quote(kind)}.`);
}
