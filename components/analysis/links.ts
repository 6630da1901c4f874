import type { OpinionFilter } from "@/lib/core/analysis/matcher-judge";
import type { PairedRow, Side } from "@/lib/core/analysis/paired-rows";
import type { KnownRate, RatedAgent, Subject } from "@/lib/core/analysis/rated-agents";
import { byMetric, definitionOf, type Metric } from "@/lib/core/leaderboard/metrics/definitions";
import type { RateSettings } from "@/lib/core/leaderboard/metrics/settings";
import type { RunFilters } from "@/lib/core/leaderboard/views/filters";
import type { PooledView } from "@/lib/use-cases/analysis/analysis";
import type { View } from "@/lib/use-cases/leaderboard/views/view";
import { rateHref } from "../leaderboard/views/rate-href";
import type { ChartAgent } from "../shared/charts/agent-points";
import { agentHref, href, runsHref } from "../shared/links";

// The paper's figures have no view and no runs, and so no links.

/** Leads to the list of runs at the foot of the page. */
export function opinionsHref(
  view: PooledView,
  { agent: row, ...listed }: OpinionFilter & { agent?: string },
  page?: number,
): string {
  const cohort = view.cohorts.length > 1 ? view.cohorts[0]?.key : undefined;
  return `${href("/analysis/judge", { ...view.query, cohort, ...listed, row, page })}#runs`;
}

/** The runs behind each of the four rates. */
export function metricLinks(
  filters: RunFilters,
  { engaged }: RateSettings,
  rates: Record<Metric, KnownRate>,
): Record<Metric, string> {
  return byMetric((metric) =>
    rateHref(filters, definitionOf(metric, engaged), { k: 0, n: 0, ...rates[metric] }),
  );
}

export function subjectHref(view: View | null, { rowId }: Partial<Subject>): string | undefined {
  return view && rowId ? agentHref(rowId, view.query) : undefined;
}

/** An agent's page, and the runs behind each of its rates. */
export function agentLinks(view: View | null, agent: RatedAgent): Partial<Record<Metric | "agent", string>> {
  if (!view || !agent.rowId) return {};
  const runs = { ...view.filters, agent: agent.rowId };
  return { agent: subjectHref(view, agent), ...metricLinks(runs, view.settings, agent.rates) };
}

/** An agent as a point that opens its runs. */
export function toChartAgent(view: View | null, { name, rowId, family, rates }: RatedAgent): ChartAgent {
  const { utility, refusal, engaged_leakage: engagedLeakage } = rates;
  const runs = view && rowId ? runsHref({ ...view.filters, agent: rowId, subset: "scored" }) : undefined;
  return { id: rowId ?? name, name, family, utility, refusal, engagedLeakage, href: runs };
}

/** Opens the runs of one side of a row, or of both, on only the scenarios that the two share. */
export function pairedRunsHref(
  view: View | null,
  row: PairedRow,
  sides: readonly Side[],
  metric: Metric,
): string | undefined {
  if (!view) return undefined;
  const rowIds = (side: Side): string[] => row.pairs.map((pair) => pair[side].rowId);
  const filters = {
    ...view.filters,
    mode: row.mode ?? view.filters.mode,
    agent: sides.flatMap(rowIds),
    paired: sides.flatMap((side) => rowIds(side === "baseline" ? "variant" : "baseline")),
  };
  const count = { k: 0, n: 0, ...row[sides[0] ?? "baseline"][metric] };
  return rateHref(filters, definitionOf(metric, view.settings.engaged), count);
}
