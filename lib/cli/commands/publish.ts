import { existsSync, statSync } from "node:fs";
import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Command } from "commander";
import { AppError } from "@/lib/core/shared/errors";
import { plural } from "@/lib/core/shared/format";
import { SITE_ANALYSES } from "@/lib/core/snapshots/site";
import { writeFolder } from "@/lib/formats/exports/write-files";
import { SITE_ENTRIES } from "@/lib/formats/snapshots/site-files";
import { asUnchecked } from "@/lib/use-cases/shared/define-use-case";
import { publishSnapshot } from "@/lib/use-cases/snapshots/publish/publish-snapshot";
import { jsonOption, repeated, wholeNumber } from "../options";
import { printResult, warn } from "../output";
import { withLayoutOptions } from "../views";
import { withContext } from "../with-context";

interface Options {
  json?: boolean;
  out: string;
  overwrite?: boolean;
}

/** Files left from another site would be published with this one. Others, such as `.git`, are not ours to touch. */
async function makeRoom({ out, overwrite }: Options): Promise<void> {
  if (existsSync(out) && !statSync(out).isDirectory())
    throw new AppError("conflict", `${out} is a file. Choose a new or empty folder.`);
  const taken = existsSync(out) ? (await readdir(out)).filter((name) => SITE_ENTRIES.includes(name)) : [];
  if (taken.length === 0) return;
  const isSite = existsSync(join(out, "pages", "scenario-index.js"));
  if (!isSite)
    throw new AppError("conflict", `${out} already holds ${taken.join(", ")}. Choose a new or empty folder.`);
  if (!overwrite)
    throw new AppError("conflict", `${out} already holds a published site. Add --overwrite to replace it.`);
  for (const name of taken) await rm(join(out, name), { recursive: true });
}

export default function publishCommand(command: Command): void {
  withLayoutOptions(command)
    .argument("<name>", "the snapshot")
    .requiredOption("--out <folder>", "where to write the site")
    .option("--overwrite", "replace the site that the folder holds")
    .option(
      "--analysis <name>",
      `only this analysis; repeat it for several (${SITE_ANALYSES.join(", ")}, or none)`,
      repeated,
    )
    .option("--campaign <id>", "add this campaign's agreement tables", wholeNumber())
    .addOption(jsonOption())
    .action(async (name: string, options: Options) => {
      const result = await withContext(async (context) => {
        const { files, warnings, credits, leftOut } = await publishSnapshot(
          context,
          asUnchecked({ ...options, name }),
        );
        await makeRoom(options);
        for (const warning of warnings) warn(warning);
        const count = await writeFolder(options.out, files);
        for (const analysis of leftOut)
          warn(`The analysis "${analysis}" has nothing to show for this snapshot, and is left out.`);
        return { folder: options.out, files: count, credits, warnings, left_out: leftOut };
      });
      printResult(
        options,
        result,
        ({ folder, files }) =>
          `Wrote ${plural(files, "file")}. Open ${join(folder, "index.html")} in a browser.`,
      );
    });
}
