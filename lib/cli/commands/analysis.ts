import { type Command, Option } from "commander";
import { z } from "zod";
import { ANALYSES } from "@/lib/use-cases/analysis/analyses";
import type { Analysis, Report } from "@/lib/use-cases/analysis/define-analysis";
import { asUnchecked } from "@/lib/use-cases/shared/define-use-case";
import { jsonOption, repeated } from "../options";
import { printResult, warn } from "../output";
import { readable } from "../views";
import { withContext } from "../with-context";

/** A flag for each of the route's parameters, by the parameter's name: `rng_seed` is `--rng-seed`. */
function flagsOf({ report }: Analysis): [string, Option][] {
  const { properties = {} } = z.toJSONSchema(report.input, { io: "input", unrepresentable: "any" });
  return Object.entries(properties).map(([name, schema]) => {
    const { type, description, enum: choices, default: preset } = schema as z.core.JSONSchema.BaseSchema;
    const help = [description, preset !== undefined && `By default ${preset}.`].filter(Boolean).join(" ");
    const option = new Option(`--${name.replaceAll("_", "-")} <value>`, help);
    if (name === "format") option.conflicts("json");
    if (type === "array") option.argParser(repeated);
    return [name, choices ? option.choices(choices.map(String)) : option];
  });
}

function describe({ json, tables, file }: Report): string {
  if (file) return file.text.trimEnd();
  return [
    json.question,
    ...json.findings,
    ...tables.map((table) => `${table.title}\n\n${readable(table)}`),
  ].join("\n\n");
}

export default function analysisCommand(command: Command): void {
  for (const analysis of ANALYSES) {
    const { name, title, summary } = analysis.about;
    const subcommand = command.command(name).summary(title).description(summary);
    const flags = flagsOf(analysis);
    for (const [, option] of flags) subcommand.addOption(option);
    subcommand
      .addOption(jsonOption())
      .action(async (options: { json?: boolean } & Record<string, unknown>) => {
        const input = Object.fromEntries(
          flags.map(([key, option]) => [key, options[option.attributeName()]]),
        );
        const report = await withContext((context) => analysis.report(context, asUnchecked(input)));
        for (const notice of report.json.notices) warn(notice);
        if (report.tables.every(({ rows }) => rows.length === 0)) warn("These filters give no rows.");
        printResult(options, report.json, () => describe(report));
      });
  }
}
