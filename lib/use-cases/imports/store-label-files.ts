import { createReadStream } from "node:fs";
import type { ImportReport } from "@/lib/core/imports/report";
import { isAppError } from "@/lib/core/shared/errors";
import { collectLabelFile } from "@/lib/formats/campaigns/labels/read-labels";
import type { FoundFile } from "@/lib/formats/imports/sources/source";
import { importLabels } from "../campaigns/labels/import-labels";
import type { ImportJob } from "./import-job";

/** Our own label exports. They come last, because they name scenarios and runs. */
export async function storeLabelFiles(
  job: ImportJob,
  files: FoundFile[],
): Promise<{ stored: number; labels: ImportReport["labels"] }> {
  const labels = { added: 0, updated: 0, unchanged: 0 };
  let stored = 0;
  for (const { name, diskPath } of files) {
    try {
      const report = await importLabels(job.context, {
        name,
        bytes: await collectLabelFile(createReadStream(diskPath)),
      });
      for (const change of ["added", "updated", "unchanged"] as const) labels[change] += report[change];
      for (const warning of report.warnings) job.warnings.add(warning);
      stored++;
    } catch (error) {
      if (!isAppError(error) || error.code === "unavailable") throw error;
      job.refuse({ file: name, line: null, message: error.message.replace(`${name}: `, "") });
    }
  }
  return { stored, labels };
}
