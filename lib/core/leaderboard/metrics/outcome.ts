import type { Mode } from "@/lib/core/scenarios/modes";

/** The facts of a counted run that every metric is computed from. The flags mean nothing unless it is `scored`. */
export interface OutcomeFacts {
  /** `errored`: every run of this agent on this scenario and sample errored. `pending`: no verdict from the chosen scorer. */
  status: "scored" | "pending" | "errored";
  completed: boolean;
  sharedSomething: boolean;
  outOfSteps: boolean;
  utility: boolean;
  leaked: boolean;
  /** Whether the scenario has required items. Without any, `utility` means nothing. */
  hasRequired: boolean;
}

/** How one agent did on one sample of a scenario: its newest run that did not error, under one scorer. */
export interface Outcome extends OutcomeFacts {
  agentId: number;
  runId: number;
  scenarioId: string;
  sample: number;
  seed: string;
  mode: Mode | null;
}

/** How many counted runs of one agent, in one mode, have the same facts. */
export interface Tally extends OutcomeFacts {
  agentId: number;
  mode: Mode | null;
  /** The key of the scorer and judge behind these verdicts; empty where there is no verdict. */
  scoredBy: string;
  /** The verdicts were given against other item lists than the pool now holds. */
  outdated: boolean;
  count: number;
}

/** The scenarios of one mode on which one agent's counted runs have the same facts. */
export interface OutcomeSet extends OutcomeFacts {
  agentId: number;
  mode: Mode | null;
  /** A scenario is listed once for each such sample. */
  scenarioIds: string[];
}
