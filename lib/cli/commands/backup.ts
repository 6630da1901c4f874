import type { Command } from "commander";
import { backUp } from "@/lib/use-cases/system/backup/back-up";
import { describeBackup } from "../describe-backup";
import { jsonOption } from "../options";
import { printResult } from "../output";
import { withContext } from "../with-context";

export default function backupCommand(command: Command): void {
  command
    .argument("<file>", "where to write it; an earlier backup there is replaced")
    .addOption(jsonOption())
    .action(async (file: string, options: { json?: boolean }) => {
      const summary = await withContext((context) => backUp(context, { file }));
      printResult(options, summary, () => `Wrote ${describeBackup(summary)} to ${file}.`);
    });
}
