import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { toDocument } from "@/lib/core/scenarios/document";
import { seededRandom } from "@/lib/core/shared/statistics/random";
import { syntheticRun } from "./runs";
import { type SyntheticScenario, syntheticScenario } from "./scenarios";

export const POOL = "synthetic";

export interface Size {
  agents: number;
  scenarios: number;
  samples?: number;
}

export const runsIn = ({ agents, scenarios, samples = 1 }: Size): number => agents * scenarios * samples;

/** About as many runs, spent on fewer scenarios with this many samples each. */
export const withSamples = ({ agents, scenarios }: Size, samples: number): Size => ({
  agents,
  scenarios: Math.ceil(scenarios / samples),
  samples,
});

export const syntheticScenarios = (count: number): SyntheticScenario[] =>
  Array.from({ length: count }, (_, index) => syntheticScenario(index));

/** Writes a file that imports as the pool `POOL`, and returns its path. */
export async function writeScenarios(folder: string, scenarios: SyntheticScenario[]): Promise<string> {
  const path = join(folder, `${POOL}.json`);
  await writeFile(path, JSON.stringify(scenarios.map(toDocument)));
  return path;
}

/** The text of one agent's results file. The same `runKey` gives the same runs. */
export function resultsOf(
  agent: number,
  scenarios: SyntheticScenario[],
  runKey: string,
  samples = 1,
): string {
  const random = seededRandom(`${runKey} ${agent}`);
  const lines = Array.from({ length: samples }, (_, pass) =>
    scenarios.map(
      (scenario) =>
        `${JSON.stringify({ ...syntheticRun(agent, scenario, random), ...(samples > 1 && { sample: pass + 1 }) })}\n`,
    ),
  );
  return lines.flat().join("");
}

/** Writes a results file for each agent, and returns their paths. */
export async function writeResults(
  folder: string,
  { agents, samples }: Size,
  scenarios: SyntheticScenario[],
): Promise<string[]> {
  await mkdir(folder, { recursive: true });
  const paths = [];
  for (let agent = 0; agent < agents; agent++) {
    const path = join(
      folder,
      `benchmark_results__20260101T000000000000Z__synthetic-${String(agent).padStart(3, "0")}.jsonl`,
    );
    // Flushed, so that the import does not share the disk with these writes.
    await writeFile(path, resultsOf(agent, scenarios, "first", samples), { flush: true });
    paths.push(path);
  }
  return paths;
}
