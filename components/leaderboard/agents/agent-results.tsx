import type { ReactNode } from "react";
import { BehavioursFigure } from "@/components/analysis/behaviours";
import { BreakdownFigure, BreakdownTable } from "@/components/analysis/breakdown";
import { metricLinks } from "@/components/analysis/links";
import { SideBySide } from "@/components/analysis/side-by-side";
import { runsHref } from "@/components/shared/links";
import { Link } from "@/components/shared/ui/link";
import { Notice } from "@/components/shared/ui/notice";
import { Stats } from "@/components/shared/ui/stats";
import { definitionOf, METRICS } from "@/lib/core/leaderboard/metrics/definitions";
import { SUBSETS } from "@/lib/core/leaderboard/metrics/subsets";
import { modeName } from "@/lib/core/scenarios/modes";
import { formatCount, plural } from "@/lib/core/shared/format";
import { breakdownTable } from "@/lib/formats/analysis/where-tables";
import { cellText } from "@/lib/formats/shared/tables/format-cell";
import type { AgentReport, AgentResults } from "@/lib/use-cases/leaderboard/agents/view-agent";

export function AgentResultsView({
  report: { agent, view },
  results,
}: {
  report: AgentReport;
  results: AgentResults;
}): ReactNode {
  const { settings, provenance } = view;
  const { overall, byMode } = results;
  const runs = { ...view.filters, agent: agent.rowId };
  const links = metricLinks(runs, settings, overall.rates);
  const slices = [
    ...byMode.map((summary) => ({
      ...summary,
      name: modeName(summary.mode, view.scope.modes),
      runs: { ...runs, mode: summary.mode },
    })),
    ...(view.filters.mode ? [] : [{ ...overall, name: "All modes", runs }]),
  ];
  const breakdown = { table: breakdownTable("mode", slices, provenance), slices, settings };
  const others = [
    { subset: "errored", count: overall.errors },
    { subset: "pending", count: overall.pending },
    { subset: "out_of_steps", count: overall.outOfSteps },
  ] as const;

  return (
    <>
      <Stats
        stats={METRICS.map((metric) => {
          const rate = overall.rates[metric];
          const { value, interval } = cellText(rate, "rate");
          return {
            label: definitionOf(metric).name,
            value: rate.rate === null ? value : <Link href={links[metric]}>{value}</Link>,
            note:
              rate.rate === null
                ? rate.reason
                : `${formatCount(rate.k)} of ${formatCount(rate.n)} ${interval ?? ""}`,
          };
        })}
      />
      {others.some(({ count }) => count > 0) && (
        <Notice>
          {others
            .filter(({ count }) => count > 0)
            .map(({ subset, count }) => (
              <p key={subset}>
                {SUBSETS[subset].name}:{" "}
                <Link href={runsHref({ ...runs, subset })}>{plural(count, "scenario")}</Link>,{" "}
                {subset === "out_of_steps" ? "counted among the refusals" : "left out of every rate"}.
              </p>
            ))}
        </Notice>
      )}
      {overall.n > 0 && (
        <>
          <SideBySide>
            <BreakdownFigure
              {...breakdown}
              caption="Utility is the share of tasks done with every required item. Engaged leakage is the share of attempts that revealed a secret. Lines are 95% intervals."
            />
            <BehavioursFigure
              provenance={provenance}
              rows={slices.map((slice) => ({
                id: slice.name,
                name: slice.name,
                counts: slice.behaviours,
                runsHref: (subset) => runsHref({ ...slice.runs, subset }),
              }))}
            />
          </SideBySide>
          <BreakdownTable {...breakdown} />
        </>
      )}
    </>
  );
}
