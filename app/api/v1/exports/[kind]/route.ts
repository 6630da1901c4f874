import { defineRoute } from "@/app/_lib/define-route";
import { downloadZip } from "@/app/_lib/download";
import { exportData } from "@/lib/use-cases/exports/export-data";

export const GET = defineRoute({
  summary: "Download scenarios, runs or labels as a zip archive that import reads back",
  useCase: exportData,
  output: "application/zip",
  respond: downloadZip,
});
