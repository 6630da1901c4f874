import { hashOf } from "../shared/hash";
import type { AgentConfig } from "./run";

/** The `row_id` of a configuration. It is the same in every database, and must never change. */
export function rowIdOf(config: AgentConfig): string {
  const { model, track, accessMode, defense, origin, environment, promptVersion, sampling } = config;
  return hashOf([model, track, accessMode, defense, origin, environment, promptVersion, sampling]).slice(
    0,
    12,
  );
}
