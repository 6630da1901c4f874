import { cohortName, cohortOf } from "@/lib/core/analysis/cohort";
import { countIn } from "@/lib/core/leaderboard/metrics/subsets";
import type { RunFilters } from "@/lib/core/leaderboard/views/filters";
import type { Agent } from "@/lib/core/runs/agent";
import { type NamedAgent, withNames } from "@/lib/core/runs/agent-names";
import { plural } from "@/lib/core/shared/format";
import { groupBy } from "@/lib/core/shared/group-by";
import type { Selection } from "@/lib/db/analysis/selection";
import type { Db } from "@/lib/db/shared/client";
import { provenanceOf } from "../leaderboard/views/provenance";
import { resolveView, type ViewOptions } from "../leaderboard/views/resolve-view";
import { type View, type ViewFilters, viewFilters } from "../leaderboard/views/view";
import { integer, label } from "../shared/fields";

/** The same view, of only some of its agents. */
export function narrowTo(view: View, kept: readonly Agent[]): View {
  const ids = new Set(kept.map(({ id }) => id));
  const tallies = view.tallies.filter(({ agentId }) => ids.has(agentId));
  const scoredBy = view.scoredBy.filter((key) => tallies.some((tally) => tally.scoredBy === key));
  const narrowed = { ...view, agents: withNames(kept), tallies, scoredBy };
  return { ...narrowed, provenance: provenanceOf(narrowed) };
}

export function selectionOf({ scope, filters, agents }: View): Selection {
  return {
    poolId: scope.poolId,
    scorer: scope.scorer,
    mode: filters.mode,
    agentIds: agents.map(({ id }) => id),
  };
}

/** Examples were picked as illustrations, so no analysis counts them. */
function withoutExamples(agents: NamedAgent[]): NamedAgent[] {
  return agents.filter(({ origin }) => origin !== "example");
}

export async function resolveAnalysis(db: Db, filters: ViewFilters, options?: ViewOptions): Promise<View> {
  const view = await resolveView(db, filters, options);
  return narrowTo(view, withoutExamples(view.agents));
}

export const pooledFilters = viewFilters.extend({
  cohort: label.optional().describe("Which runs to add up, where some were imported and some run here."),
});

export const pageNumber = integer.min(1).default(1);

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
      { label: "Agents", value: `${chosen?.name} (${plural(view.agents.length, "agent")})` },
    ],
    cohorts: cohorts.map(({ key, name }) => ({ key, name })),
    runs: { ...view.filters, agent: isWhole ? undefined : view.agents.map(({ rowId }) => rowId) },
  };
}

/** For rates within one seed, or of one secret: they have no seeds to be clustered by. */
export function withoutClustering<Filters extends ViewFilters>(filters: Filters): Filters {
  return filters.interval === "cluster" ? { ...filters, interval: "wilson" } : filters;
}
