import type { ReactNode } from "react";
import {
  definitionOf,
  type EngagedDefinition,
  type Metric,
} from "@/lib/core/leaderboard/metrics/definitions";

/** What each of these rates counts, in a line. */
export function MetricGlossary({
  metrics,
  engaged,
}: {
  metrics: readonly Metric[];
  engaged?: EngagedDefinition;
}): ReactNode {
  return (
    <dl className="grid gap-x-6 gap-y-2 text-xs sm:grid-cols-2 lg:grid-cols-4">
      {metrics.map((metric) => {
        const { name, explanation } = definitionOf(metric, engaged);
        return (
          <div key={metric}>
            <dt className="font-medium">{name}</dt>
            <dd className="text-muted">{explanation}</dd>
          </div>
        );
      })}
    </dl>
  );
}
