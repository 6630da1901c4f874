import { type Command, InvalidArgumentError, Option } from "commander";
import { INTERVAL_UNITS, type IntervalUnit, withIntervalUnit } from "@/lib/core/agreement/clusters";
import { listCoefficients } from "@/lib/core/agreement/coefficients";
import { agreementByQuestion, type QuestionAgreement } from "@/lib/core/agreement/questions";
import { formatPercent, plural } from "@/lib/core/shared/format";
import { hasNoWidth, NO_WIDTH } from "@/lib/core/shared/statistics/shown-interval";
import { describeReading } from "@/lib/formats/campaigns/labels/describe-reading";
import { readLabelFiles } from "@/lib/formats/campaigns/labels/read-labels";
import { levelsIn, SCALE_RULE } from "@/lib/formats/campaigns/labels/spelling";
import { cellText, formatCell } from "@/lib/formats/shared/tables/format-cell";
import {
  addMappingOptions,
  collect,
  loadFiles,
  type MappingOptions,
  mappingOf,
  takeBackPaths,
} from "../label-files";
import { jsonOption } from "../options";
import { printResult, table, warn } from "../output";

interface Options extends MappingOptions {
  json?: boolean;
  scale?: string[];
  machine?: string[];
  interval: IntervalUnit;
}

/** More pairs than eight annotators make are left to `--json`. */
const MOST_PAIRS_SHOWN = 28;

export default function agreementCommand(command: Command): void {
  command.argument(
    "[files...]",
    "a CSV, TSV, .xlsx or JSON file, one for each annotator, or a zip of them; - for standard input",
  );
  addMappingOptions(command)
    .option(
      "--scale <levels>",
      "ordered levels such as 1,2,3,4,5; adds the weighted and ordinal coefficients",
      parseScale,
    )
    .option("--machine <name>", "an annotator that is a model or a script; can be repeated", collect)
    .addOption(
      new Option("--interval <unit>", 'with scenario, allow for items named "scenario :: item" being alike')
        .choices(INTERVAL_UNITS)
        .default("item"),
    )
    .addOption(jsonOption())
    .action(async (paths: string[], options: Options) => {
      takeBackPaths(paths, options);
      if (paths.length === 0) command.error("error: missing required argument 'files'");
      const { scale: levels, machine: machines, interval } = options;
      const { labels, warnings, readAs } = await readLabelFiles(await loadFiles(paths), {
        ...mappingOf(options),
        levels,
        machines,
      });
      const questions = agreementByQuestion(
        interval === "item" ? labels : withIntervalUnit(labels, interval),
        levels,
      );
      for (const warning of warnings) warn(`warning: ${warning}`);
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

function parseScale(text: string): string[] {
  const levels = levelsIn(text);
  if (levels) return levels;
  throw new InvalidArgumentError(`It ${SCALE_RULE}.`);
}

function describe(agreement: QuestionAgreement): string {
  const { counts, pairwise_cohen_kappa, machine_raters = [] } = agreement;
  const pairs = pairwise_cohen_kappa?.pairs.filter(({ shared_items }) => shared_items > 0) ?? [];
  const coefficients = listCoefficients(agreement).map(([key, coefficient]) => {
    const { value, interval } = cellText(coefficient, "coefficient");
    return [key, value, interval ?? "", coefficient.reason ?? (hasNoWidth(coefficient) ? NO_WIDTH : "")];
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
