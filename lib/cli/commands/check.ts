import { type Command, Option } from "commander";
import { checkScenarios } from "@/lib/core/scenarios/checks/check-scenario";
import { CHECK_RULE_KEYS, type CheckRule } from "@/lib/core/scenarios/checks/rules";
import { formatCount, plural } from "@/lib/core/shared/format";
import { groupBy } from "@/lib/core/shared/group-by";
import { readScenarios } from "@/lib/formats/scenarios/read-scenarios";
import { findingJson } from "@/lib/formats/scoring/findings";
import { jsonOption } from "../options";
import { printResult, warn } from "../output";

export default function checkCommand(command: Command): void {
  command
    .argument("<path...>", "scenario files, folders or archives")
    .addOption(new Option("--rule <name...>", "report only these rules").choices(CHECK_RULE_KEYS))
    .addOption(jsonOption())
    .addHelpText("after", "\nIt exits with 1 if there are findings.")
    .action(async (paths: string[], options: { rule?: CheckRule[]; json?: boolean }) => {
      const scenarios = await readScenarios(paths, (message) => warn(`warning: ${message}`));
      const findings = checkScenarios(scenarios)
        .filter(({ rule }) => options.rule?.includes(rule) ?? true)
        .map((finding) => findingJson(finding.scenarioId, finding));
      printResult(options, findings, () => describe(findings, scenarios.length));
      if (findings.length > 0) process.exitCode = 1;
    });
}

function describe(findings: ReturnType<typeof findingJson>[], checked: number): string {
  if (findings.length === 0) return `No findings in ${plural(checked, "scenario")}.`;
  const blocks = [...groupBy(findings, (finding) => finding.scenario_id)].map(([id, own]) =>
    [id, ...own.map(({ rule, message, path }) => `  ${rule}: ${message}\n    at ${path}`)].join("\n"),
  );
  const summary = `${plural(findings.length, "finding")} in ${formatCount(blocks.length)} of ${plural(checked, "scenario")}.`;
  return [...blocks, summary].join("\n\n");
}
