import { Readable } from "node:stream";
import { defineRoute } from "@/app/_lib/define-route";
import { download } from "@/app/_lib/download";
import { zipFiles } from "@/lib/formats/exports/write-files";
import { exportData } from "@/lib/use-cases/exports/export-data";

export const GET = defineRoute({
  summary: "Download scenarios, runs or labels as a zip archive that import reads back",
  useCase: exportData,
  output: "application/zip",
  respond({ folder, files }) {
    const bytes = Readable.toWeb(Readable.from(zipFiles(folder, files), { objectMode: false }));
    return download(`${folder}.zip`, "application/zip", bytes as ReadableStream);
  },
});
