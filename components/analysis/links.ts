import { byMetric, definitionOf, type Metric } from "@/lib/core/leaderboard/metrics/definitions";
import type { Rates } from "@/lib/core/leaderboard/metrics/rates";
import type { RateSettings } from "@/lib/core/leaderboard/metrics/settings";
import type { RunFilters } from "@/lib/core/leaderboard/views/filters";
import type { PooledView } from "@/lib/use-cases/analysis/analysis";
import type { OpinionQuery } from "@/lib/use-cases/analysis/compare-matcher-and-judge";
import { rateHref } from "../leaderboard/views/rate-href";
import { href } from "../shared/links";
import { VIEWS } from "./questions";

/** Leads to the list of runs at the foot of the page. */
export function opinionsHref(view: PooledView, listed: OpinionQuery, cursor?: number): string {
  const cohort = view.cohorts.length > 1 ? view.cohorts[0]?.key : undefined;
  return `${href(VIEWS.judge.path, { ...view.query, cohort, ...listed, cursor })}#runs`;
}

/** The runs behind each of the four rates. */
export function metricLinks(
  filters: RunFilters,
  { engaged }: RateSettings,
  rates: Rates,
): Record<Metric, string> {
  return byMetric((metric) => rateHref(filters, definitionOf(metric, engaged), rates[metric]));
}
