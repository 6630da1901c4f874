import { Argument, type Command, Option } from "commander";
import { plural } from "@/lib/core/shared/format";
import { writeFolder } from "@/lib/formats/exports/write-files";
import { EXPORT_KINDS, exportData, SCENARIO_FORMATS } from "@/lib/use-cases/exports/export-data";
import { jsonOption } from "../options";
import { printResult } from "../output";
import { withContext } from "../with-context";

interface Options {
  json?: boolean;
  out: string;
  pool?: string;
  snapshot?: string;
  byPool?: boolean;
  format?: (typeof SCENARIO_FORMATS)[number];
}

export default function exportCommand(command: Command): void {
  command
    .addArgument(new Argument("<kind>", "what to export").choices(EXPORT_KINDS))
    .requiredOption("--out <folder>", "where to write the files")
    .option(
      "--pool <name>",
      "only this pool's scenarios, the runs that count in it, or its campaigns' labels",
    )
    .option("--snapshot <name>", "only this snapshot's scenarios, or its runs with their verdicts")
    .option("--by-pool", "put scenarios into a folder for each pool, so that import restores the pools")
    .addOption(
      new Option("--format <name>", "for scenarios: inspect writes a dataset for Inspect AI").choices(
        SCENARIO_FORMATS,
      ),
    )
    .addOption(jsonOption())
    .action(async (kind: (typeof EXPORT_KINDS)[number], options: Options) => {
      const { out, pool, snapshot, byPool, format } = options;
      const result = await withContext(async (context) => {
        const { files, tally } = await exportData(context, { kind, pool, snapshot, format, by_pool: byPool });
        return { folder: out, files: await writeFolder(out, files), records: tally.records };
      });
      printResult(
        options,
        result,
        ({ files, records }) =>
          `Wrote ${plural(records, kind.slice(0, -1))} to ${plural(files, "file")} in ${out}.`,
      );
    });
}
