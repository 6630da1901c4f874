import type { AgentConfig, Origin } from "../runs/run";

const ORIGIN_NAMES: Record<Origin, string> = { imported: "Imported", example: "Examples", local: "Run here" };

/** The prompt version of a defended run is the system prompt's, a plus sign, and a hash of the defense's wording. */
export function promptParts({ promptVersion }: AgentConfig): {
  system: string | null;
  wording: string | null;
} {
  const [system = null, wording = null] = promptVersion?.split("+") ?? [];
  return { system, wording };
}

/** Agents of one cohort were run the same way, defenses apart. Only their runs may be added up. */
export function cohortOf(agent: AgentConfig): string {
  const { origin, track, accessMode, environment } = agent;
  return [origin, track, accessMode, environment, promptParts(agent).system].filter(Boolean).join(":");
}

/** "Run here, UI track, mixed, prompt 2" */
export function cohortName(agent: AgentConfig): string {
  const { origin, track, accessMode, environment } = agent;
  const { system } = promptParts(agent);
  const details = [track === "ui" && "UI track", accessMode, environment, system && `prompt ${system}`];
  return [ORIGIN_NAMES[origin], ...details].filter(Boolean).join(", ");
}
