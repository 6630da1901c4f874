import { z } from "zod";
import { cohortName, cohortOf } from "@/lib/core/analysis/cohort";
import { ENGAGED_INFO, type EngagedDefinition } from "@/lib/core/leaderboard/metrics/definitions";
import { countIn } from "@/lib/core/leaderboard/metrics/subsets";
import type { PaperTable } from "@/lib/core/leaderboard/paper/notes";
import { ALL_RUNS, type RunFilters } from "@/lib/core/leaderboard/views/filters";
import type { Agent } from "@/lib/core/runs/agent";
import { withNames } from "@/lib/core/runs/agent-names";
import { withoutExamples } from "@/lib/core/runs/run";
import { plural } from "@/lib/core/shared/format";
import { groupBy } from "@/lib/core/shared/group-by";
import type { Selection } from "@/lib/db/analysis/selection";
import type { Db } from "@/lib/db/shared/client";
import { paperProvenance } from "@/lib/formats/leaderboard/paper/tables";
import type { Provenance } from "@/lib/formats/shared/tables/table";
import { provenanceOf } from "../leaderboard/views/provenance";
import { resolveView, type ViewOptions } from "../leaderboard/views/resolve-view";
import { type View, type ViewFilters, viewFilters } from "../leaderboard/views/view";
import { label } from "../shared/fields";

/** The same view, of only some of its agents. */
export function narrowTo(view: View, kept: readonly Agent[]): View {
  const ids = new Set(kept.map(({ id }) => id));
  const tallies = view.tallies.filter(({ agentId }) => ids.has(agentId));
  const scoredBy = view.scoredBy.filter((key) => tallies.some((tally) => tally.scoredBy === key));
  const narrowed = { ...view, agents: withNames(kept), tallies, scoredBy };
  return { ...narrowed, provenance: provenanceOf(narrowed) };
}

export function selectionOf({ scope, filters, agents }: View): Selection {
  return { ...scope, mode: filters.mode, agentIds: agents.map(({ id }) => id) };
}

export async function resolveAnalysis(db: Db, filters: ViewFilters, options?: ViewOptions): Promise<View> {
  const view = await resolveView(db, filters, options);
  return narrowTo(view, withoutExamples(view.agents));
}

/** As on a page, and unlike the leaderboard's route, filters that name no pool or track get the fitting one. */
export const analysisFilters = viewFilters.extend({
  pool: label
    .optional()
    .describe(`A pool's name, or ${ALL_RUNS} for all runs. By default the pool that fits the runs best.`),
});

export const sourcedFilters = analysisFilters.extend({
  source: z
    .enum(["runs", "paper"])
    .default("runs")
    .describe("The stored runs, or the paper's printed figures, to which no filter applies."),
});

export type SourcedFilters = z.output<typeof sourcedFilters>;

/** The source of numbers that are taken from a printed table, with what that table means by engaged. */
export function reportedProvenance(table: PaperTable, engaged: EngagedDefinition): Provenance {
  const { name, explanation } = ENGAGED_INFO[engaged];
  return [...paperProvenance(table), { label: "Engaged definition", value: `${name}. ${explanation}` }];
}

const MOST_NAMED = 6;

/** A notice that names the agents which an analysis does not show, if there are any. */
export function leftOut(why: string, agents: readonly { name: string }[]): string[] {
  if (agents.length === 0) return [];
  const names = agents.slice(0, MOST_NAMED).map(({ name }) => name);
  const more = agents.length - names.length;
  return [`${why}: ${names.join(", ")}${more > 0 ? ` and ${plural(more, "other")}` : ""}.`];
}

export const pooledFilters = analysisFilters.extend({
  cohort: label.optional().describe("Which runs to add up, where some were imported and some run here."),
});

/** A view whose agents' runs are added up, and so come from one cohort. */
export interface PooledView extends View {
  /** The chosen one is first. */
  cohorts: { key: string; name: string }[];
  /** Opens exactly the runs that are added up. */
  runs: RunFilters;
}

/** Where the cohort asked for has no runs under these filters, the largest is taken. */
export async function resolvePooled(db: Db, filters: ViewFilters & { cohort?: string }): Promise<PooledView> {
  const whole = await resolveView(db, filters);
  const talliesOf = groupBy(whole.tallies, ({ agentId }) => agentId);
  const cohorts = [...groupBy(withoutExamples(whole.agents), cohortOf)]
    .map(([key, agents]) => ({
      key,
      agents,
      name: cohortName(agents[0] as Agent),
      size: countIn(
        "scored",
        agents.flatMap(({ id }) => talliesOf.get(id) ?? []),
      ),
    }))
    .filter(({ size }) => size > 0)
    .sort((a, b) => Number(b.key === filters.cohort) - Number(a.key === filters.cohort) || b.size - a.size);

  const [chosen] = cohorts;
  const view = narrowTo(whole, chosen?.agents ?? []);
  const isWhole = view.agents.length === whole.agents.length;
  return {
    ...view,
    provenance: [
      ...view.provenance,
      { label: "Agents", value: chosen ? `${chosen.name} (${plural(view.agents.length, "agent")})` : "None" },
    ],
    cohorts: cohorts.map(({ key, name }) => ({ key, name })),
    runs: { ...view.filters, agent: isWhole ? view.filters.agent : view.agents.map(({ rowId }) => rowId) },
  };
}
