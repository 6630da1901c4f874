import { defineRoute } from "@/app/_lib/define-route";
import { downloadZip } from "@/app/_lib/download";
import { publishSnapshot } from "@/lib/use-cases/snapshots/publish/publish-snapshot";

export const GET = defineRoute({
  summary: "Download a static site of a snapshot, as a zip archive",
  useCase: publishSnapshot,
  output: "application/zip",
  respond: downloadZip,
});
