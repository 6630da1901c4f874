import { z } from "zod";
import { TABLE_FORMATS, type TableFormat } from "@/lib/formats/shared/tables/formats";
import type { DataTable } from "@/lib/formats/shared/tables/table";

export const tableFormat = z
  .enum(TABLE_FORMATS)
  .optional()
  .describe("Answer with the table as a file in this format, with its provenance.");

/** A result for the API and the command line: plain JSON, or where a `format` was asked for, the table. */
export interface Tabulated<Json> {
  json: Json;
  table: DataTable;
  format: TableFormat | undefined;
}
