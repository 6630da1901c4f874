import type { Agent } from "../runs/agent";
import { madeUpKind, withoutExamples } from "../runs/run";
import { sumOf } from "../shared/statistics/arithmetic";

/** How many counted runs an agent has in a pool, or with `poolId` null in all. */
export interface RunCount {
  poolId: number | null;
  agentId: number;
  count: number;
}

interface Pool {
  id: number;
  origin: string;
  size: number;
}

type Runner = Pick<Agent, "id" | "model" | "origin">;

/** The counts of the runs that the user brought: neither examples, nor scripted runs on the starter pool. */
export function ownRunCounts(
  counts: readonly RunCount[],
  agents: readonly Runner[],
  pools: readonly Pool[],
): RunCount[] {
  const starterIds = new Set(pools.filter(({ origin }) => origin === "starter").map(({ id }) => id));
  return withoutExamples(agents).flatMap(({ id, model }) => {
    const own = counts.filter(({ agentId }) => agentId === id);
    if (madeUpKind(model) !== "scripted") return own;
    const onStarter = own.filter(({ poolId }) => poolId !== null && starterIds.has(poolId));
    const starterRuns = sumOf(onStarter, ({ count }) => count);
    const inAll = own.find(({ poolId }) => poolId === null)?.count ?? 0;
    return inAll > starterRuns ? own.filter((count) => !onStarter.includes(count)) : [];
  });
}

/**
 * The pool that best fits the runs of these agents, or null where none holds any. The user's own runs decide; without
 * any, the starter pool's do, and then the examples.
 *
 * Fit is the overlap between the runs that exist and the runs that would fill the pool, over their union. So a pool
 * loses both by leaving runs out and by having scenarios that nobody ran.
 */
export function bestPool<P extends Pool>(
  counts: readonly RunCount[],
  agents: readonly Runner[],
  pools: readonly P[],
): P | null {
  const of = (chosen: readonly Runner[]): RunCount[] => {
    const ids = new Set(chosen.map(({ id }) => id));
    return counts.filter(({ agentId }) => ids.has(agentId));
  };
  const deciding =
    [ownRunCounts(counts, agents, pools), of(withoutExamples(agents))].find(
      (candidates) => candidates.length > 0,
    ) ?? of(agents);
  const inPool = (poolId: number | null): RunCount[] => deciding.filter((count) => count.poolId === poolId);
  const allRuns = sumOf(inPool(null), ({ count }) => count);

  const fits = pools.map((pool) => {
    const held = sumOf(inPool(pool.id), ({ count }) => count);
    return { pool, fit: held && held / (allRuns + inPool(pool.id).length * pool.size - held) };
  });
  return (
    fits.filter(({ fit }) => fit > 0).sort((a, b) => b.fit - a.fit || a.pool.id - b.pool.id)[0]?.pool ?? null
  );
}
