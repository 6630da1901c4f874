import { type Note, ofKind } from "@/lib/core/notes/note";
import { csvText } from "../shared/tables/to-csv";
import { LIST_FORMAT_INFO, type ListFormat } from "./list-formats";

type Value = string | number | boolean | null | undefined | string[];

/** One row of a list. In CSV, a list of texts is one cell with a line for each. */
export type ListRecord = Record<string, Value>;

export interface ListFile {
  fileName: string;
  mediaType: string;
  /** A page of records at a time, so that a list of any length takes little memory. */
  chunks: AsyncIterable<string>;
}

export function writeList(
  name: string,
  format: ListFormat,
  columns: readonly string[],
  pages: AsyncIterable<ListRecord[]>,
): ListFile {
  const cell = (value: Value): Exclude<Value, string[]> => (Array.isArray(value) ? value.join("\n") : value);
  const line = (record: ListRecord): string =>
    `${JSON.stringify(Object.fromEntries(columns.map((column) => [column, record[column] ?? null])))}\n`;
  async function* chunks(): AsyncGenerator<string> {
    if (format === "csv") yield csvText([[...columns]]);
    for await (const records of pages) {
      yield format === "csv"
        ? csvText(records.map((record) => columns.map((column) => cell(record[column]))))
        : records.map(line).join("");
    }
  }
  return { fileName: `${name}.${format}`, mediaType: LIST_FORMAT_INFO[format].mediaType, chunks: chunks() };
}

export function noteFields(notes: Note[]): Record<"private_tags" | "comments" | "marked_wrong", string[]> {
  const signed = ({ author, text }: Note): string =>
    [author ?? "command line", text].filter(Boolean).join(": ");
  return {
    private_tags: ofKind(notes, "tag").map(({ text }) => text),
    comments: ofKind(notes, "comment").map(signed),
    marked_wrong: ofKind(notes, "wrong_verdict").map((note) => `[${note.scorer}] ${signed(note)}`),
  };
}
