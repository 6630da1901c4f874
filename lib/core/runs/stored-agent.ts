import type { AgentProfile } from "./agent-profile";
import type { AgentConfig } from "./run";

/** An agent as the database knows it. `rowId` names it in URLs and exports; `id` joins it to outcomes. */
export interface Agent extends AgentConfig, AgentProfile {
  id: number;
  rowId: string;
}
