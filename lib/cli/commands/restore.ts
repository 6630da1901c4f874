import type { Command } from "commander";
import { formatTime } from "@/lib/core/shared/format";
import { restore } from "@/lib/use-cases/system/backup/restore";
import { describeBackup } from "../describe-backup";
import { jsonOption } from "../options";
import { printResult } from "../output";
import { withContext } from "../with-context";

export default function restoreCommand(command: Command): void {
  command
    .argument("<file>", "a file that `leakboard backup` wrote")
    .option("--overwrite", "replace whatever the database holds")
    .addOption(jsonOption())
    .action(async (file: string, options: { json?: boolean; overwrite?: boolean }) => {
      const summary = await withContext((context) =>
        restore(context, { file, overwrite: options.overwrite }),
      );
      printResult(
        options,
        summary,
        () => `Restored ${describeBackup(summary)}, as of ${formatTime(summary.created_at)}.`,
      );
    });
}
