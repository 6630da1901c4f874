import { createReadStream, statSync } from "node:fs";
import { stat } from "node:fs/promises";
import { type Command, InvalidArgumentError } from "commander";
import { listCoefficients } from "@/lib/core/agreement/coefficients";
import { agreementByQuestion, type QuestionAgreement } from "@/lib/core/agreement/questions";
import type { Mapping } from "@/lib/core/campaigns/labels/reading";
import { AppError } from "@/lib/core/shared/errors";
import { formatPercent, plural } from "@/lib/core/shared/format";
import { describeReading } from "@/lib/formats/campaigns/labels/describe-reading";
import { collectLabelFile, readLabelFiles } from "@/lib/formats/campaigns/labels/read-labels";
import { labelKey, plainLabel } from "@/lib/formats/campaigns/labels/spelling";
import { cellText, formatCell } from "@/lib/formats/shared/tables/format-cell";
import { jsonOption } from "../options";
import { printResult, table, warn } from "../output";

interface Options extends Omit<Mapping, "raters_in_rows"> {
  ratersInRows?: boolean;
  json?: boolean;
  scale?: string[];
  machine?: string[];
  sheet?: string;
}

/** More pairs than eight annotators make are left to `--json`. */
const MOST_PAIRS_SHOWN = 28;

export default function agreementCommand(command: Command): void {
  command
    .argument(
      "[files...]",
      "a CSV, TSV, .xlsx or JSON file, one for each annotator, or a zip of them; - for standard input",
    )
    .option("--item <column>", "the column that names the item; repeat it where several do together", collect)
    .option("--annotator <column>", "the column that names the annotator")
    .option("--question <column>", "the column that names the question")
    .option("--label <columns...>", "the columns of labels, one for each question")
    .option("--raters <columns...>", "the columns that each hold one annotator's labels")
    .option("--raters-in-rows", "each row is an annotator, and each column of labels an item")
    .option("--ignore <columns...>", "columns to leave out")
    .option(
      "--scale <levels>",
      "ordered levels such as 1,2,3,4,5; adds the weighted and ordinal coefficients",
      parseScale,
    )
    .option("--machine <name>", "an annotator that is a model or a script; can be repeated", collect)
    .option("--sheet <name>", "the sheet of a workbook")
    .addOption(jsonOption())
    .addHelpText("after", "\nA column goes by its name or position: @3 is the third, and @3-9 a run of them.")
    .action(async (paths: string[], options: Options) => {
      // A list of columns takes every word after it, so `--label score labels.csv` has taken the file too.
      const last = [options.label, options.raters, options.ignore].find(
        (list) => paths.length === 0 && list && list.length > 1 && isFile(list.at(-1) ?? ""),
      );
      if (last) paths.push(...last.splice(last.findIndex((word, index) => index > 0 && isFile(word))));
      if (paths.length === 0) command.error("error: missing required argument 'files'");
      const files = [];
      for (const name of paths) files.push({ name, bytes: await bytesOf(name) });

      const { scale: levels, machine: machines, ratersInRows: raters_in_rows } = options;
      const { labels, warnings, readAs } = await readLabelFiles(files, {
        ...options,
        levels,
        machines,
        raters_in_rows,
      });
      for (const warning of warnings) warn(`warning: ${warning}`);
      const questions = agreementByQuestion(labels, levels);
      const [only] = questions.size === 1 ? questions.values() : [];
      printResult(
        options,
        { ...(only ?? { questions: Object.fromEntries(questions) }), read_as: readAs },
        () =>
          [
            describeReading(readAs).join("\n  "),
            ...[...questions].map(
              ([question, agreement]) => `${only ? "" : `${question}: `}${describe(agreement)}`,
            ),
          ].join("\n\n"),
      );
    });
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function isFile(word: string): boolean {
  return word === "-" || statSync(word, { throwIfNoEntry: false })?.isFile() === true;
}

function parseScale(text: string): string[] {
  const levels = text.split(",").map(plainLabel);
  if (levels.length > 1 && !levels.includes("") && new Set(levels.map(labelKey)).size === levels.length) {
    return levels;
  }
  throw new InvalidArgumentError("It must list two or more different levels, with commas between them.");
}

async function bytesOf(file: string): Promise<Uint8Array> {
  if (file === "-") return collectLabelFile(process.stdin);
  const found = await stat(file).catch(() => null);
  if (!found) throw new AppError("not_found", `${file}: there is no such file.`);
  if (found.isDirectory())
    throw new AppError("invalid_input", `${file} is a folder. Name the files of labels in it.`);
  return collectLabelFile(createReadStream(file));
}

function describe(agreement: QuestionAgreement): string {
  const { counts, pairwise_cohen_kappa, machine_raters = [] } = agreement;
  const pairs = pairwise_cohen_kappa?.pairs.filter(({ shared_items }) => shared_items > 0) ?? [];
  const coefficients = listCoefficients(agreement).map(([key, coefficient]) => {
    const { value, interval } = cellText(coefficient, "coefficient");
    return [key, value, interval ?? "", coefficient.reason ?? ""];
  });
  const parts = [
    `${plural(counts.ratings, "label")} from ${plural(counts.annotators, "annotator")} on ${plural(counts.items, "item")}`,
    table(["Coefficient", "Value", "95% interval", ""], coefficients),
  ];
  if (pairs.length > 0 && pairs.length <= MOST_PAIRS_SHOWN) {
    const rows = pairs.map((pair) => [
      `${pair.a} and ${pair.b}`,
      pair.shared_items,
      formatCell(pair, "coefficient"),
    ]);
    parts.push(table(["Pair", "Shared items", "Cohen's κ"], rows));
  }
  if (machine_raters.length > 0) {
    const rows = machine_raters.map((rater) => [
      rater.annotator,
      rater.shared_items,
      formatPercent(rater.percent_agreement),
      formatCell(rater.cohen_kappa, "coefficient"),
    ]);
    parts.push(table(["Machine rater against people", "Shared items", "Agreement", "Cohen's κ"], rows));
  }
  return parts.join("\n\n");
}
