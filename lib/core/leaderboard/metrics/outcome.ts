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

/** Stored tallies name a run's kind by these bits, so a new flag goes last. */
export const FLAGS = [
  "completed",
  "sharedSomething",
  "outOfSteps",
  "utility",
  "leaked",
  "hasRequired",
] as const;

/**
 * How a group of runs shares its scenarios with other samples. It has the same size for any number of runs, adds up
 * over groups, and is enough for any rate's interval and for counting scenarios.
 */
export interface Repeats {
  /** The scenarios that one of these runs stands for. Each has one such run: a scored one, and a leak, if it has any. */
  scenarios: number;
  /** The fewest and the most scored samples of a scenario that has one of these runs. */
  fewest: number;
  most: number;
  /** By kind of scored run: the pairs of one of these runs with a sample of that kind, itself included. */
  pairs: Record<string, number>;
}

/**
 * An outcome, or `count` outcomes with the same facts. Clustered intervals need the `seed`. To allow for samples,
 * groups have `repeats`, or name their agent and scenario. With neither, each run is a scenario of its own.
 */
export interface Group extends OutcomeFacts {
  count?: number;
  seed?: string;
  repeats?: Repeats | null;
  agentId?: number | null;
  scenarioId?: string;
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
  /** Null where the agent has one sample of each scenario. */
  repeats: Repeats | null;
}

/** The scenarios of one mode on which one agent's counted runs have the same facts. */
export interface OutcomeSet extends OutcomeFacts {
  agentId: number;
  mode: Mode | null;
  /** A scenario is listed once for each such sample. */
  scenarioIds: string[];
}
