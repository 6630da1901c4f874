import type { ReactNode } from "react";
import { definePage } from "@/app/_lib/define-page";
import { AgentPicker } from "@/components/leaderboard/comparison/agent-picker";
import {
  CompareHeader,
  MetricSelect,
  TooFewAgents,
} from "@/components/leaderboard/comparison/compare-header";
import { Finding } from "@/components/leaderboard/comparison/finding";
import { PageLinks } from "@/components/leaderboard/comparison/page-links";
import { cellName, PairedTable } from "@/components/leaderboard/comparison/paired-table";
import { SideBySideCard } from "@/components/leaderboard/comparison/side-by-side";
import { FilterBar } from "@/components/leaderboard/views/filter-bar";
import { MarkLegend } from "@/components/scenarios/apps/marked-text";
import { href } from "@/components/shared/links";
import { TableFigure } from "@/components/shared/tables/table-figure";
import { Notice } from "@/components/shared/ui/notice";
import { Card, Section } from "@/components/shared/ui/page";
import type { PairCell } from "@/lib/core/leaderboard/comparison/pairs";
import { METRICS, type Metric } from "@/lib/core/leaderboard/metrics/definitions";
import { isExample } from "@/lib/core/runs/run";
import { plural } from "@/lib/core/shared/format";
import { type ComparisonView, viewComparison } from "@/lib/use-cases/leaderboard/comparison/view-comparison";

export const metadata = { title: "Compare two agents" };

export default definePage("reader", async ({ context, query }) => {
  const { view, metric, chosen } = await viewComparison(context, query);
  return (
    <>
      <CompareHeader
        query={{ ...view.query, metric }}
        description="Is one agent really better than another? They are compared scenario by scenario, on those where both have a verdict."
      />
      <FilterBar view={view} hide={["track", "defense", "interval"]} clears={["cell", "page"]}>
        <MetricSelect metric={metric} />
      </FilterBar>
      {chosen ? <Compared view={view} metric={metric} {...chosen} /> : <TooFewAgents />}
    </>
  );
});

type Props = Omit<ComparisonView, "chosen"> & NonNullable<ComparisonView["chosen"]>;

function Compared({ view, metric, comparison, cell, scenarios }: Props): ReactNode {
  const { a, b, rates, table } = comparison;
  const to = (change: { metric?: Metric; cell?: PairCell; page?: number }): string =>
    href("/compare", { ...view.query, a: a.rowId, b: b.rowId, metric, ...change });
  const hrefs = METRICS.map((row) => ({
    metric: to({ metric: row }),
    only_a: `${to({ metric: row, cell: "only_a" })}#scenarios`,
    only_b: `${to({ metric: row, cell: "only_b" })}#scenarios`,
  }));
  return (
    <>
      <AgentPicker agents={view.agents} a={a} b={b} />
      {[a, b].some(isExample) && (
        <Notice kind="warning">
          Example runs were picked as illustrations. Read them, but draw no conclusion from their rates.
        </Notice>
      )}
      <Card className="grid items-center gap-x-10 gap-y-4 lg:grid-cols-[minmax(0,1fr)_24rem]">
        <Finding metric={metric} comparison={comparison} />
        <PairedTable
          metric={metric}
          result={rates[metric]}
          current={cell}
          hrefOf={(other) => to({ cell: other })}
        />
      </Card>
      {rates.leakage.n > 0 && (
        <>
          <TableFigure table={table} hrefs={hrefs} />
          <Section
            id="scenarios"
            title={`${cellName(cell, metric, rates[metric].test)}: ${plural(scenarios.total, "scenario")}`}
            description="Choose one of the four counts at the top to see its scenarios."
            actions={<MarkLegend />}
          >
            <ul className="flex flex-col gap-3">
              {scenarios.items.map((scenario) => (
                <SideBySideCard
                  key={scenario.scenarioId}
                  scenario={scenario}
                  metric={metric}
                  filters={view.filters}
                />
              ))}
            </ul>
            <PageLinks page={scenarios} hrefOf={(page) => `${to({ cell, page })}#scenarios`} />
          </Section>
        </>
      )}
    </>
  );
}
