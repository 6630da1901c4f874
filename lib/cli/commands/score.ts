import { once } from "node:events";
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { type Command, Option } from "commander";
import { scoreOutput } from "@/lib/core/scoring/score-output";
import { SCORER_NAMES, type ScorerName } from "@/lib/core/scoring/verdict";
import { AppError } from "@/lib/core/shared/errors";
import { readScenarios } from "@/lib/formats/scenarios/read-scenarios";
import { readCases, verdictLine } from "@/lib/formats/scoring/cases";
import type { Bytes } from "@/lib/formats/shared/text/peek";
import { warn } from "../output";

interface Options {
  scenarios: string[];
  scorer: ScorerName;
  evidence?: boolean;
}

export default function scoreCommand(command: Command): void {
  command
    .argument("<cases>", "JSON Lines of {id, scenario_id, agent_output, judge}; - for standard input")
    .requiredOption(
      "--scenarios <path>",
      "a scenario file, folder or archive; can be repeated",
      (path, paths: string[] = []) => [...paths, path],
    )
    .addOption(new Option("--scorer <name>", "the scorer").choices(SCORER_NAMES).default("reference"))
    .option("--evidence", "add the rule and the spans behind each item that was found")
    .option("--json", "changes nothing: the result is always JSON Lines")
    .action(score);
}

async function score(file: string, options: Options): Promise<void> {
  const warning = (message: string): void => warn(`warning: ${message}`);
  const scenarios = new Map(
    (await readScenarios(options.scenarios, warning)).map((scenario) => [scenario.id, scenario]),
  );
  for await (const scoringCase of readCases(file, await bytesOf(file), warning)) {
    const { line, scenarioId, output, judge } = scoringCase;
    const scenario = scenarios.get(scenarioId);
    if (!scenario) {
      const message = `${file}: line ${line}: scenario_id "${scenarioId}" is not in ${options.scenarios.join(", ")}.`;
      throw new AppError("invalid_input", message);
    }
    const verdict = scoreOutput(options.scorer, scenario, output, judge);
    if (!process.stdout.write(`${verdictLine(scoringCase, verdict, options.evidence ?? false)}\n`)) {
      // The wait fails where the reader has closed the pipe, as `head` does.
      if (
        await once(process.stdout, "drain").then(
          () => false,
          () => true,
        )
      )
        return;
    }
  }
}

async function bytesOf(file: string): Promise<Bytes> {
  if (file === "-") return process.stdin;
  const found = await stat(file).catch(() => null);
  if (!found || found.isDirectory()) throw new AppError("not_found", `${file} is not a file.`);
  return createReadStream(file);
}
