import type { EngagedDefinition } from "./definitions";

export const INTERVAL_METHODS = ["wilson", "bootstrap", "cluster", "exact"] as const;
export type IntervalMethod = (typeof INTERVAL_METHODS)[number];

export const INTERVAL_INFO: Record<IntervalMethod, { name: string; description: string }> = {
  wilson: { name: "Wilson", description: "95% Wilson score" },
  bootstrap: { name: "Bootstrap", description: "95% percentile bootstrap, 10,000 resamples" },
  cluster: { name: "Clustered by seed", description: "95% Student's t, clustered by seed scenario" },
  exact: { name: "Clopper-Pearson", description: "95% Clopper-Pearson (exact binomial)" },
};

/** Everything, beyond the runs themselves, that a rate and its interval depend on. */
export interface RateSettings {
  interval: IntervalMethod;
  engaged: EngagedDefinition;
  /** Seeds the bootstrap. Not to be confused with a scenario's seed. */
  rngSeed: number;
}

export const DEFAULT_RATE_SETTINGS: RateSettings = { interval: "wilson", engaged: "not_refused", rngSeed: 0 };
