import type { NamedAgent } from "@/lib/core/runs/agent-names";
import type { Mode, ModeInfo } from "@/lib/core/scenarios/modes";
import type { WeightedComparison } from "./accuracy";
import type { Party } from "./answers";
import type { AuditTarget } from "./comparisons";

export interface AuditedComparison extends WeightedComparison {
  itemId: number;
  scenarioId: string;
  agentId: number;
  mode: Mode | null;
}

/** One party to one scorer's verdicts, set against people's decisions. */
export interface Audited {
  /** `original`, or the key of a scorer that has scored the runs again. */
  scorer: string;
  party: Party;
  compare(target: AuditTarget): AuditedComparison[];
}

export interface CampaignAudit {
  audited: Audited[];
  agents: NamedAgent[];
  /** The scorer keys behind the original verdicts. */
  originals: string[];
  modes: ModeInfo[];
  /** Sentences on the labelled runs that a row cannot count. */
  leftOut: string[];
}
