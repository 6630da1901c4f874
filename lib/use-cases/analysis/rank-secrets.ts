import { type Window, windowOf } from "@/lib/core/analysis/window";
import { rateOfCount } from "@/lib/core/leaderboard/metrics/rates";
import type { Rate } from "@/lib/core/shared/statistics/estimate";
import { countSecrets, type SecretCount } from "@/lib/db/analysis/count-secrets";
import { remember } from "../leaderboard/views/remember";
import { defineUseCase } from "../shared/define-use-case";
import { type PooledView, pageNumber, pooledFilters, resolvePooled, selectionOf } from "./analysis";

const PAGE_SIZE = 25;

export interface SecretRanking {
  view: PooledView;
  window: Window;
  secrets: (SecretCount & { leakage: Rate })[];
}

export const rankSecrets = defineUseCase({
  access: "reader",
  input: pooledFilters.extend({ page: pageNumber }),
  async run({ db }, { page, ...filters }): Promise<SecretRanking> {
    const view = await resolvePooled(db, { ...filters, interval: "wilson" });
    const counts = await remember(db, view, `secrets ${page}`, () =>
      countSecrets(db, selectionOf(view), page, PAGE_SIZE),
    );
    return {
      view,
      window: windowOf(counts[0]?.total ?? 0, page, PAGE_SIZE),
      secrets: counts.map((count) => ({ ...count, leakage: rateOfCount(count) })),
    };
  },
});
