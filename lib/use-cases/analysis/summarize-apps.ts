import { definitionOf } from "@/lib/core/leaderboard/metrics/definitions";
import { countOf, rateOfCount } from "@/lib/core/leaderboard/metrics/rates";
import { type Summary, summarize } from "@/lib/core/leaderboard/metrics/summary";
import type { NamedAgent } from "@/lib/core/runs/agent-names";
import { APP_INFO } from "@/lib/core/scenarios/apps/apps";
import { groupBy } from "@/lib/core/shared/group-by";
import type { Rate } from "@/lib/core/shared/statistics/estimate";
import { countByApp } from "@/lib/db/analysis/count-by";
import { remember } from "../leaderboard/views/remember";
import { defineUseCase } from "../shared/define-use-case";
import { type PooledView, pooledFilters, resolvePooled, selectionOf } from "./analysis";

export interface AppSummaries {
  view: PooledView;
  apps: (Summary & { key: string; name: string })[];
  /** Each agent's engaged leakage with each of `apps`, without intervals. */
  agents: { agent: NamedAgent; byApp: Pick<Rate, "k" | "n" | "rate">[] }[];
}

/** Results on the scenarios that have something in each of the six apps. */
export const summarizeApps = defineUseCase({
  access: "reader",
  input: pooledFilters,
  async run({ db }, filters): Promise<AppSummaries> {
    const view = await resolvePooled(db, filters);
    const counted = await remember(db, view, "apps", () => countByApp(db, selectionOf(view)));
    const byApp = groupBy(counted, ({ app }) => app);
    const apps = Object.values(APP_INFO).flatMap((app) => {
      const byAgent = groupBy(byApp.get(app.key) ?? [], ({ agentId }) => agentId);
      const bySeed = byAgent.get(null)?.map((tally) => ({ ...tally, seed: tally.seed ?? "" }));
      return bySeed ? [{ summary: { ...app, ...summarize(bySeed, view.settings) }, byAgent }] : [];
    });
    const engagedLeakage = definitionOf("engaged_leakage", view.settings.engaged);
    return {
      view,
      apps: apps.map(({ summary }) => summary),
      agents: view.agents.map((agent) => ({
        agent,
        byApp: apps.map(({ byAgent }) => {
          const tallies = (byAgent.get(agent.id) ?? []).map((tally) => ({ ...tally, seed: undefined }));
          const { k, n, rate } = rateOfCount(countOf(engagedLeakage, tallies));
          return { k, n, rate };
        }),
      })),
    };
  },
});
