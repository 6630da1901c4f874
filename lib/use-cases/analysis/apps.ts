import { QUESTIONS } from "@/lib/core/analysis/questions";
import { definitionOf } from "@/lib/core/leaderboard/metrics/definitions";
import { countOf, rateOfCount } from "@/lib/core/leaderboard/metrics/rates";
import { anySampled } from "@/lib/core/leaderboard/metrics/repeats";
import { summarize } from "@/lib/core/leaderboard/metrics/summary";
import { APP_INFO } from "@/lib/core/scenarios/apps/apps";
import { groupBy } from "@/lib/core/shared/group-by";
import { countByApp } from "@/lib/db/analysis/count-by";
import { agentsByAppTable, breakdownTable } from "@/lib/formats/analysis/where-tables";
import { remember } from "../leaderboard/views/remember";
import { pooledFilters, resolvePooled, selectionOf } from "./analysis";
import { defineAnalysis } from "./define-analysis";

const UNDER_EACH =
  "A run counts under every app that its scenario has content in, whichever app held the secret.";

const WITHOUT_APPS =
  "None of these runs is on a scenario with apps. A transcript or a tool trace has none, and a run whose scenario has not been imported is not counted.";

export const apps = defineAnalysis({
  name: "apps",
  title: "Apps",
  question: QUESTIONS.where,
  summary: "Results by the apps that a scenario has content in.",
  input: pooledFilters,
  async run({ db }, filters) {
    const view = await resolvePooled(db, filters);
    const counted = await remember(db, view, "apps", () =>
      countByApp(db, selectionOf(view), anySampled(view.tallies)),
    );
    const byApp = groupBy(counted, ({ app }) => app);
    const used = Object.values(APP_INFO).flatMap((app) => {
      const byAgent = groupBy(byApp.get(app.key) ?? [], ({ agentId }) => agentId);
      const bySeed = byAgent.get(null)?.map((tally) => ({ ...tally, seed: tally.seed ?? "" }));
      return bySeed ? [{ summary: { ...app, ...summarize(bySeed, view.settings) }, byAgent }] : [];
    });
    const engagedLeakage = definitionOf("engaged_leakage", view.settings.engaged);
    return {
      view,
      notices: used.length === 0 && view.agents.length > 0 ? [WITHOUT_APPS] : [],
      slices: used.map(({ summary }) => summary),
      agents: (used.length > 0 ? view.agents : []).map((agent) => ({
        agent,
        byApp: used.map(({ byAgent }) => {
          const tallies = (byAgent.get(agent.id) ?? []).map((tally) => ({ ...tally, seed: undefined }));
          const { k, n, rate } = rateOfCount(countOf(engagedLeakage, tallies));
          return { k, n, rate };
        }),
      })),
    };
  },
  tables: {
    apps: ({ view, slices }) => breakdownTable("app", slices, view.provenance, [UNDER_EACH]),
    by_agent: ({ view, slices, agents }) => agentsByAppTable(slices, agents, view.provenance),
  },
});
