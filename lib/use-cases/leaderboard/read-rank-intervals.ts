import { definitionOf } from "@/lib/core/leaderboard/metrics/definitions";
import { countsBySeed } from "@/lib/core/leaderboard/metrics/rates";
import { splitBySeed } from "@/lib/core/leaderboard/metrics/split-by-seed";
import type { LeaderboardRow, RankIntervals } from "@/lib/core/leaderboard/rows";
import { groupBy } from "@/lib/core/shared/group-by";
import { type ClusteredRate, clusteredRate, rankInterval } from "@/lib/core/shared/statistics/rank-interval";
import type { Db } from "@/lib/db/shared/client";
import { mapOutcomes, mapYielding } from "./views/map-outcomes";
import { remember } from "./views/remember";
import type { View } from "./views/view";

/** The rank interval of each ranked row, among the rows of its track. It reads every outcome of those rows. */
export function readRankIntervals(
  db: Db,
  view: View,
  rows: readonly LeaderboardRow[],
): Promise<RankIntervals> {
  const ranked = rows.filter(({ rank }) => rank !== null).map(({ agent }) => agent);
  return remember(db, view, "ranks", async () => {
    const intervals: RankIntervals = {};
    for (const agents of groupBy(ranked, ({ track }) => track).values()) {
      const rates = await readClusteredRates(
        db,
        view,
        agents.map(({ id }) => id),
      );
      await mapYielding(agents, ({ rowId }, index) => {
        intervals[rowId] = rankInterval(rates[index] as ClusteredRate, rates.toSpliced(index, 1));
      });
    }
    return intervals;
  });
}

async function readClusteredRates(db: Db, view: View, agentIds: number[]): Promise<ClusteredRate[]> {
  const fraction = definitionOf("engaged_leakage", view.settings.engaged);
  const seeds = new Set<string>();
  const counts = await mapOutcomes(
    db,
    view,
    (sets) => {
      const bySeed = countsBySeed(fraction, splitBySeed(sets));
      for (const seed of bySeed.keys()) seeds.add(seed);
      return bySeed;
    },
    agentIds,
  );
  return mapYielding(agentIds, (id) =>
    clusteredRate([...seeds].map((seed) => counts.get(id)?.get(seed) ?? { k: 0, n: 0 })),
  );
}
