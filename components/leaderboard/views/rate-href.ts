import { runsHref } from "@/components/shared/links";
import type { Fraction } from "@/lib/core/leaderboard/metrics/rates";
import type { RunFilters } from "@/lib/core/leaderboard/views/filters";
import type { Count } from "@/lib/core/shared/statistics/estimate";

/** The runs behind a rate: those that it counts, or where there are none, those that it looked at. */
export function rateHref(filters: RunFilters, { numerator, denominator }: Fraction, { k }: Count): string {
  return runsHref({ ...filters, subset: k > 0 ? numerator : denominator });
}
