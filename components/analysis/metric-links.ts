import { byMetric, definitionOf, type Metric } from "@/lib/core/leaderboard/metrics/definitions";
import type { Rates } from "@/lib/core/leaderboard/metrics/rates";
import type { RateSettings } from "@/lib/core/leaderboard/metrics/settings";
import type { RunFilters } from "@/lib/core/leaderboard/views/filters";
import { rateHref } from "../leaderboard/views/rate-href";

/** The runs behind each of the four rates. */
export function metricLinks(
  filters: RunFilters,
  { engaged }: RateSettings,
  rates: Rates,
): Record<Metric, string> {
  return byMetric((metric) => rateHref(filters, definitionOf(metric, engaged), rates[metric]));
}
