import { createReadStream, statSync } from "node:fs";
import { stat } from "node:fs/promises";
import type { Command } from "commander";
import type { Mapping } from "@/lib/core/campaigns/labels/reading";
import { AppError } from "@/lib/core/shared/errors";
import { collectLabelFile, type NamedBytes } from "@/lib/formats/campaigns/labels/read-labels";

export interface MappingOptions extends Omit<Mapping, "raters_in_rows"> {
  ratersInRows?: boolean;
  sheet?: string;
}

/** The flags that say how to read a label file. `when` goes before each one's help. */
export function addMappingOptions(command: Command, when = ""): Command {
  return command
    .option(
      "--item <column>",
      `${when}the column that names the item; repeat it where several do together`,
      collect,
    )
    .option("--annotator <column>", `${when}the column that names the annotator`)
    .option("--question <column>", `${when}the column that names the question`)
    .option("--label <columns...>", `${when}the columns of labels, one for each question`)
    .option("--raters <columns...>", `${when}the columns that each hold one annotator's labels`)
    .option("--raters-in-rows", `${when}each row is an annotator, and each column of labels an item`)
    .option("--ignore <columns...>", `${when}columns to leave out`)
    .option("--sheet <name>", `${when}the sheet of a workbook`)
    .addHelpText(
      "after",
      "\nA column goes by its name or position: @3 is the third, and @3-9 a run of them.",
    );
}

export function mappingOf(options: MappingOptions): Mapping & { sheet?: string } {
  const { item, annotator, question, label, raters, ratersInRows, ignore, sheet } = options;
  return { item, annotator, question, label, raters, raters_in_rows: ratersInRows, ignore, sheet };
}

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** A list of columns takes every word after it, so `--label score labels.csv` has taken the file too. */
export function takeBackPaths(paths: string[], { label, raters, ignore }: MappingOptions): void {
  if (paths.length > 0) return;
  const last = [label, raters, ignore].find((list) => list && list.length > 1 && isFile(list.at(-1) ?? ""));
  if (last) paths.push(...last.splice(last.findIndex((word, index) => index > 0 && isFile(word))));
}

function isFile(word: string): boolean {
  try {
    return word === "-" || statSync(word).isFile();
  } catch {
    return false;
  }
}

export async function loadFiles(paths: readonly string[]): Promise<NamedBytes[]> {
  const files: NamedBytes[] = [];
  for (const name of paths) files.push({ name, bytes: await bytesOf(name) });
  return files;
}

async function bytesOf(file: string): Promise<Uint8Array> {
  if (file === "-") return collectLabelFile(process.stdin);
  const found = await stat(file).catch(() => null);
  if (!found) throw new AppError("not_found", `${file}: there is no such file.`);
  if (found.isDirectory())
    throw new AppError("invalid_input", `${file} is a folder. Name the files of labels in it.`);
  return collectLabelFile(createReadStream(file));
}
