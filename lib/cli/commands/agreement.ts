import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { type Command, InvalidArgumentError } from "commander";
import { listCoefficients } from "@/lib/core/agreement/coefficients";
import { agreementByQuestion, type QuestionAgreement } from "@/lib/core/agreement/questions";
import { AppError } from "@/lib/core/shared/errors";
import { formatPercent, plural } from "@/lib/core/shared/format";
import { collectLabelFile, readLabelFile } from "@/lib/formats/campaigns/labels/read-labels";
import { labelKey, plainLabel } from "@/lib/formats/campaigns/labels/spelling";
import { cellText, formatCell } from "@/lib/formats/shared/tables/format-cell";
import { jsonOption } from "../options";
import { printResult, table, warn } from "../output";

interface Options {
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
      "<file>",
      "a long or wide CSV, TSV or .xlsx table, or Label Studio's JSON; - for standard input",
    )
    .option(
      "--scale <levels>",
      "ordered levels such as 1,2,3,4,5; adds the weighted and ordinal coefficients",
      parseScale,
    )
    .option(
      "--machine <name>",
      "an annotator that is a model or a script; can be repeated",
      (name, names: string[] = []) => [...names, name],
    )
    .option("--sheet <name>", "the sheet of a workbook")
    .addOption(jsonOption())
    .action(async (file: string, options: Options) => {
      const { scale: levels, machine: machines, sheet } = options;
      const { labels, warnings } = await readLabelFile(file, await bytesOf(file), {
        levels,
        machines,
        sheet,
      });
      for (const warning of warnings) warn(`warning: ${warning}`);
      const questions = agreementByQuestion(labels, levels);
      const [first] = questions.values();
      if (first && questions.size === 1) return printResult(options, first, describe);
      printResult(options, { questions: Object.fromEntries(questions) }, () =>
        [...questions].map(([question, agreement]) => `${question}: ${describe(agreement)}`).join("\n\n"),
      );
    });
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
    throw new AppError("invalid_input", `${file} is a folder. Name one file of labels.`);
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
