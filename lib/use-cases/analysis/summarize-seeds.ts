import { type Window, windowOf, within } from "@/lib/core/analysis/window";
import { definitionOf } from "@/lib/core/leaderboard/metrics/definitions";
import { countOf } from "@/lib/core/leaderboard/metrics/rates";
import { type Summary, summarize } from "@/lib/core/leaderboard/metrics/summary";
import { groupBy } from "@/lib/core/shared/group-by";
import { countBySeed } from "@/lib/db/analysis/count-by";
import { remember } from "../leaderboard/views/remember";
import { defineUseCase } from "../shared/define-use-case";
import {
  type PooledView,
  pageNumber,
  pooledFilters,
  resolvePooled,
  selectionOf,
  withoutClustering,
} from "./analysis";

const PAGE_SIZE = 40;

export interface SeedSummaries {
  view: PooledView;
  window: Window;
  seeds: (Summary & { seed: string })[];
}

/** All agents together on each seed's scenarios, the highest engaged leakage first. */
export const summarizeSeeds = defineUseCase({
  access: "reader",
  input: pooledFilters.extend({ page: pageNumber }),
  async run({ db }, { page, ...filters }): Promise<SeedSummaries> {
    const view = await resolvePooled(db, withoutClustering(filters));
    const engagedLeakage = definitionOf("engaged_leakage", view.settings.engaged);
    const counted = await remember(db, view, "seeds", () => countBySeed(db, selectionOf(view)));
    const seeds = [...groupBy(counted, ({ seed }) => seed)]
      .map(([seed, tallies]) => {
        const { k, n } = countOf(engagedLeakage, tallies);
        return { seed, tallies, order: n === 0 ? -1 : k / n };
      })
      .sort((a, b) => b.order - a.order || (a.seed < b.seed ? -1 : 1));
    const window = windowOf(seeds.length, page, PAGE_SIZE);
    return {
      view,
      window,
      seeds: within(seeds, window).map(({ seed, tallies }) => ({
        seed,
        ...summarize(tallies, view.settings),
      })),
    };
  },
});
