import { z } from "zod";
import { LAYOUTS, type LayoutName, type ReadAs } from "@/lib/core/campaigns/labels/reading";
import { collectLabelFile, type NamedBytes } from "@/lib/formats/campaigns/labels/read-labels";
import { flag, label, listOf } from "@/lib/use-cases/shared/fields";

/** A request's body, or the files that a command was given. */
type Upload = AsyncIterable<Uint8Array> | Uint8Array[] | { files: NamedBytes[] };

export async function filesOf(upload: Upload, name: string): Promise<NamedBytes[]> {
  return "files" in upload ? upload.files : [{ name, bytes: await collectLabelFile(upload) }];
}

const column = z.string().min(1);
const columns = listOf(column).optional();

/** An uploaded label file, and how to read it. */
export const labelFileFields = {
  bytes: z.custom<Upload>(
    (value) =>
      value instanceof Object && (Symbol.asyncIterator in value || Array.isArray(value) || "files" in value),
  ),
  name: label.default("The file").describe("The file's name, for messages."),
  machine: listOf(label).default([]).describe("Annotators in the file that are models or scripts."),
  sheet: label.optional().describe("The sheet of a workbook."),
  item: columns.describe("The column that names the item, or several that do together. @3 is the third."),
  annotator: column.optional().describe("The column that names the annotator."),
  question: column.optional().describe("The column that names the question."),
  label: columns.describe("The columns of labels, one for each question. @3-9 is a run of columns."),
  raters: columns.describe("The columns that each hold one annotator's labels."),
  raters_in_rows: flag.optional().describe("Each row is an annotator, and each column of labels an item."),
  ignore: columns.describe("Columns to leave out."),
};

export const skipUnknownField = flag
  .default(false)
  .describe("Leave out labels of items that the campaign does not have.");

export const readAsSchema = z
  .object({
    layout: z.enum(Object.keys(LAYOUTS) as LayoutName[]),
    item: z.array(z.string()),
    annotator: z.string().nullable(),
    question: z.string().nullable(),
    label: z.array(z.string()),
    raters: z.array(z.string()),
    raters_in_rows: z.boolean(),
    comment: z.string().nullable(),
    rater_kind: z.string().nullable(),
    left_out: z.array(z.object({ column: z.string(), reason: z.string() })),
  })
  .describe("Which columns were read as what, and which were left out.") satisfies z.ZodType<ReadAs>;
