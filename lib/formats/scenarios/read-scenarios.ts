import type { Scenario } from "@/lib/core/scenarios/scenario";
import { AppError } from "@/lib/core/shared/errors";
import { FileRefusal, readFileRecords } from "../imports/read-file";
import { translateFiles } from "../imports/readers/translate-files";
import { findFiles } from "../imports/sources/find-files";
import { Scratch } from "../imports/sources/scratch";
import { describeProblem, type FileProblem } from "../imports/sources/source";
import { parseScenario } from "./schema";

/**
 * The scenarios in files, folders and archives, without a database: one for each id, the last read
 * winning. Throws for a bad file, and if there is no scenario at all.
 */
export async function readScenarios(
  paths: string[],
  onWarning: (message: string) => void = () => {},
): Promise<Scenario[]> {
  const scratch = new Scratch();
  try {
    const { files, foreign, refused } = await findFiles(
      paths.map((path) => ({ kind: "path", path })),
      scratch,
    );
    const options = {
      skipInvalid: false,
      warn: (problem: FileProblem) => onWarning(describeProblem(problem)),
    };
    files.push(
      ...(await translateFiles({ files, foreign }, scratch, {
        ...options,
        refuse: (problem) => refused.push(problem),
      })),
    );
    if (refused[0]) throw new FileRefusal(refused[0]);
    const byId = new Map<string, Scenario>();
    for (const file of files.filter(({ shape }) => shape === "scenario")) {
      for await (const scenario of readFileRecords(file, (value) => [parseScenario(value)], options)) {
        byId.set(scenario.id, scenario);
      }
    }
    if (byId.size === 0)
      throw new AppError("invalid_input", `There are no scenarios in ${paths.join(", ")}.`);
    return [...byId.values()];
  } finally {
    await scratch.remove();
  }
}
