import { download } from "@/app/_lib/download";
import { writeTable } from "@/lib/formats/shared/tables/write-table";
import type { Tabulated } from "@/lib/use-cases/leaderboard/views/tabulated";

export function respondTabulated<Json>({ json, table, format }: Tabulated<Json>): Json | Response {
  if (!format) return json;
  const { fileName, mediaType, text } = writeTable(table, format);
  return download(fileName, mediaType, text);
}
