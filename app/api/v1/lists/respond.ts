import { Readable } from "node:stream";
import { download } from "@/app/_lib/download";
import type { ListFile } from "@/lib/formats/exports/write-list";

export function respond({ fileName, mediaType, chunks }: ListFile): Response {
  const bytes = Readable.toWeb(Readable.from(chunks, { objectMode: false }));
  return download(fileName, mediaType, bytes as ReadableStream);
}
