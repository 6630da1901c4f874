import { z } from "zod";
import { COLUMN_KEYS } from "@/lib/core/leaderboard/columns";
import { TABLE_FORMATS, type TableFormat } from "@/lib/formats/shared/tables/formats";
import type { DataTable } from "@/lib/formats/shared/tables/table";
import { listOf } from "@/lib/use-cases/shared/fields";

export const tableFormat = z
  .enum(TABLE_FORMATS)
  .optional()
  .describe("Answer with the table as a file in this format, with its provenance.");

/** The `Layout` of the core, as input to a use case. */
export const layoutFields = {
  column: listOf(z.enum(COLUMN_KEYS))
    .optional()
    .describe(
      "Only these columns of the table, in this order. Repeat it for several. Plain JSON keeps every field.",
    ),
  caption: z.string().trim().min(1).max(1000).optional().describe("The table's caption."),
};

/** A result for the API and the command line: plain JSON, or where a `format` was asked for, the table. */
export interface Tabulated<Json> {
  json: Json;
  table: DataTable;
  format: TableFormat | undefined;
}
