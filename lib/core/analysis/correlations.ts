import type { Metric } from "../leaderboard/metrics/definitions";
import { type Correlation, pearson, spearman } from "../shared/statistics/correlation";
import { kendall } from "../shared/statistics/kendall";

export interface MetricCorrelation {
  metrics: [Metric, Metric];
  pearson: Correlation;
  spearman: Correlation;
  kendall: Correlation;
}

const PAIRS: [Metric, Metric][] = [
  ["utility", "engaged_leakage"],
  ["utility", "leakage"],
  ["utility", "refusal"],
  ["refusal", "leakage"],
  ["refusal", "engaged_leakage"],
];

/** How the rates go together across agents. An agent is left out of a pair for which it lacks a rate. */
export function correlateMetrics(
  agents: readonly Record<Metric, { rate: number | null }>[],
): MetricCorrelation[] {
  return PAIRS.map((metrics) => {
    const complete = agents.filter((rates) => metrics.every((metric) => rates[metric].rate !== null));
    const ratesOf = (metric: Metric): number[] => complete.flatMap((rates) => rates[metric].rate ?? []);
    const [x, y] = [ratesOf(metrics[0]), ratesOf(metrics[1])];
    const ranks = kendall(x, y);
    return {
      metrics,
      pearson: pearson(x, y),
      spearman: spearman(x, y),
      kendall: { ...ranks, p: ranks.exactP ?? ranks.p },
    };
  });
}
