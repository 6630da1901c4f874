import { setImmediate } from "node:timers/promises";
import type { OutcomeSet } from "@/lib/core/leaderboard/metrics/outcome";
import type { Group } from "@/lib/core/leaderboard/metrics/rates";
import { splitBySeed } from "@/lib/core/leaderboard/metrics/split-by-seed";
import type { Mode } from "@/lib/core/scenarios/modes";
import { groupBy } from "@/lib/core/shared/group-by";
import { sumOf } from "@/lib/core/shared/statistics/arithmetic";
import { readOutcomeSets } from "@/lib/db/leaderboard/read-outcomes";
import type { Db } from "@/lib/db/shared/client";
import type { View } from "./view";

/** About as many as are parsed in 10 ms. */
const OUTCOMES_PER_QUERY = 25_000;

export type ModeGroup = Group & { agentId: number; mode: Mode | null };

export function countOutcomes({ tallies }: View): number {
  return sumOf(tallies, ({ count }) => count);
}

/** `map` for work that adds up to long: other requests are served between the items. */
export async function mapYielding<Item, Result>(
  items: readonly Item[],
  work: (item: Item, index: number) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const [index, item] of items.entries()) {
    results.push(work(item, index));
    await setImmediate();
  }
  return results;
}

/** Reduces each agent's outcomes to a value, by agent id. It reads a few agents at a time, so a pool of any size fits. */
export async function mapOutcomes<Result>(
  db: Db,
  view: View,
  reduce: (sets: OutcomeSet[]) => Result,
  agentIds = view.agents.map(({ id }) => id),
): Promise<Map<number, Result>> {
  const results = new Map<number, Result>();
  const perQuery = Math.ceil((OUTCOMES_PER_QUERY * view.agents.length) / countOutcomes(view)) || 1;
  for (let start = 0; start < agentIds.length; start += perQuery) {
    const batch = agentIds.slice(start, start + perQuery);
    const sets = groupBy(
      await readOutcomeSets(db, view.scope, batch, view.filters.mode),
      ({ agentId }) => agentId,
    );
    await mapYielding(batch, (id) => results.set(id, reduce(sets.get(id) ?? [])));
  }
  return results;
}

/** Like `mapOutcomes`, for rates. The stored tallies serve, unless the view's intervals need counts by seed. */
export async function mapGroups<Result>(
  db: Db,
  view: View,
  reduce: (groups: ModeGroup[]) => Result,
): Promise<Map<number, Result>> {
  if (view.settings.interval === "cluster") return mapOutcomes(db, view, (sets) => reduce(splitBySeed(sets)));
  const byAgent = groupBy(view.tallies, ({ agentId }) => agentId);
  return new Map([...byAgent].map(([agentId, tallies]) => [agentId, reduce(tallies)]));
}
