import { download } from "@/app/_lib/download";
import { writeTable } from "@/lib/formats/shared/tables/write-table";
import type { Tabulated } from "@/lib/use-cases/leaderboard/views/tabulated";

export function respondTabulated({ json, table, format }: Tabulated<unknown>): Response {
  if (!format) return Response.json(json);
  const { fileName, mediaType, text } = writeTable(table, format);
  return download(fileName, mediaType, text);
}
