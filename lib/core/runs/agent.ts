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
