import { AppError } from "../shared/errors";
import { hashOf } from "../shared/hash";
import type { AgentProfile } from "./agent-profile";
import type { AgentConfig } from "./run";

/** An agent as the database knows it. `rowId` names it in URLs and exports; `id` joins it to outcomes. */
export interface Agent extends AgentConfig, AgentProfile {
  id: number;
  rowId: string;
}

/** The `row_id` of a configuration. It is the same in every database, and must never change. */
export function rowIdOf(config: AgentConfig): string {
  const { model, track, accessMode, defense, origin, environment, promptVersion, sampling } = config;
  return hashOf([model, track, accessMode, defense, origin, environment, promptVersion, sampling]).slice(
    0,
    12,
  );
}

/** The row with this id, or every row of the model with this id. Refuses a name that is neither. */
export function agentsNamed<Row extends Pick<Agent, "rowId" | "model">>(
  agents: readonly Row[],
  name: string,
): Row[] {
  const found = agents.filter(({ rowId, model }) => rowId === name || model === name);
  if (found.length > 0) return found;
  throw new AppError(
    "invalid_input",
    `There is no agent "${name}": that is neither a row id nor a model id. The leaderboard lists them.`,
  );
}
