"use client";

import type { ReactNode } from "react";
import { BYTE_ORDER_MARK, type TableFormat } from "@/lib/formats/shared/tables/formats";
import type { DataTable } from "@/lib/formats/shared/tables/table";
import { DownloadBar } from "./download-bar";
import { saveFile } from "./save-file";

/** The writers load on the first click. */
export async function saveTable(table: DataTable, format: TableFormat): Promise<void> {
  const { writeTable } = await import("@/lib/formats/shared/tables/write-table");
  const { fileName, mediaType, text } = writeTable(table, format);
  const parts = format === "csv" ? [BYTE_ORDER_MARK, text] : [text];
  saveFile(fileName, new Blob(parts, { type: `${mediaType};charset=utf-8` }));
}

/** Saves the very table that the page shows. */
export function TableDownloads({ table }: { table: DataTable }): ReactNode {
  return (
    <DownloadBar
      title={table.title}
      control={(format, props) => (
        <button key={format} type="button" onClick={() => saveTable(table, format)} {...props} />
      )}
    />
  );
}
