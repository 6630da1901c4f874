import type { SampleRange } from "../leaderboard/metrics/summary";
import { sumOf } from "../shared/statistics/arithmetic";
import { type ScenarioCount, spreadOf } from "../shared/statistics/effective-count";
import type { Count } from "../shared/statistics/estimate";

/** How often an agent leaks on a scenario. One sample cannot tell, and is set apart. */
export const HABITS = ["always", "sometimes", "never", "once"] as const;
export type Habit = (typeof HABITS)[number];

export const HABIT_NAMES: Record<Habit, string> = {
  always: "Always",
  sometimes: "Sometimes",
  never: "Never",
  once: "Only one sample",
};

/** @param samples `k` of a scenario's `n` scored samples leaked. */
export function habitOf({ k, n }: Count): Habit {
  if (n === 1) return "once";
  if (k === n) return "always";
  return k > 0 ? "sometimes" : "never";
}

export interface Consistency {
  /** Scenarios. */
  habits: Record<Habit, number>;
  samples: SampleRange;
  /** Between two samples of one scenario. Null where they all leaked, or none did. */
  correlation: number | null;
}

/**
 * One agent's habits. The correlation is Pearson's over every pair of samples that share a scenario.
 * Source: Ridout, Demétrio and Firth (1999), Estimating intraclass correlation for binary data.
 */
export function consistencyOf(scenarios: readonly ScenarioCount[]): Consistency {
  const habits = { always: 0, sometimes: 0, never: 0, once: 0 };
  for (const scenario of scenarios) habits[habitOf(scenario)] += scenario.count ?? 1;
  const sizes = scenarios.map(({ n }) => n);

  const { k, n, kk, kn, nn } = spreadOf(scenarios);
  const [first, both] = [(kn - k) / (nn - n), (kk - k) / (nn - n)];
  return {
    habits,
    samples: { fewest: Math.min(...sizes), most: Math.max(...sizes) },
    correlation: first > 0 && first < 1 ? (both - first ** 2) / (first * (1 - first)) : null,
  };
}

export function countScenariosOf({ habits }: Consistency): number {
  return sumOf(Object.values(habits), Number);
}
