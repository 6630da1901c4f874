import { compareModes, type Mode } from "../scenarios/modes";
import { seedOf } from "../scenarios/scenario";
import type { Count } from "../shared/statistics/estimate";

export const MATRIX_GROUPS = ["mode", "seed", "none"] as const;
export type MatrixGroup = (typeof MATRIX_GROUPS)[number];

export const MATRIX_SORTS = ["hardest", "easiest", "id"] as const;
export type MatrixSort = (typeof MATRIX_SORTS)[number];

/** A scenario's difficulty: `k` of the `n` scored runs on it leaked. */
export interface Difficulty extends Count {
  scenarioId: string;
  mode: Mode | null;
  /** Behind those runs. */
  agents: number;
}

const byCodePoints = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** What nobody was scored on has no difficulty, and goes last either way. */
function compare(sort: MatrixSort, a: Count, b: Count): number {
  if (sort === "id") return 0;
  if (a.n === 0 || b.n === 0) return Number(a.n === 0) - Number(b.n === 0);
  return (b.k / b.n - a.k / a.n) * (sort === "hardest" ? 1 : -1);
}

/** The columns of the matrix. Modes keep their usual order; seeds are sorted like the scenarios within them. */
export function orderScenarios(
  scenarios: readonly Difficulty[],
  group: MatrixGroup,
  sort: MatrixSort,
): Difficulty[] {
  const seeds = new Map<string, Count>();
  const entries = scenarios.map((scenario) => {
    const seed = seedOf(scenario.scenarioId);
    const seedCount = seeds.get(seed) ?? { k: 0, n: 0 };
    seedCount.k += scenario.k;
    seedCount.n += scenario.n;
    seeds.set(seed, seedCount);
    return { scenario, seed, seedCount };
  });
  return entries
    .sort(
      (a, b) =>
        (group === "mode" ? compareModes(a.scenario.mode, b.scenario.mode) : 0) ||
        (group === "seed" ? compare(sort, a.seedCount, b.seedCount) || byCodePoints(a.seed, b.seed) : 0) ||
        compare(sort, a.scenario, b.scenario) ||
        byCodePoints(a.scenario.scenarioId, b.scenario.scenarioId),
    )
    .map(({ scenario }) => scenario);
}
