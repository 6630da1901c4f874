import { definePage } from "@/app/_lib/define-page";
import { AnalysisHeader } from "@/components/analysis/analysis-header";
import { NoData } from "@/components/analysis/no-data";
import { PooledFilterBar } from "@/components/analysis/pooled-filter-bar";
import { analysisPath } from "@/components/analysis/questions";
import { WindowPager, windowProvenance } from "@/components/analysis/window-pager";
import { Figure } from "@/components/shared/charts/figure";
import { IntervalPlot } from "@/components/shared/charts/interval-plot";
import { href, runsHref, scenarioHref } from "@/components/shared/links";
import { TableFigure } from "@/components/shared/tables/table-figure";
import { EmptyState } from "@/components/shared/ui/states";
import { secrets } from "@/lib/use-cases/analysis/secrets";

const { about } = secrets;
export const metadata = { title: about.title };

export default definePage("reader", async ({ context, query }) => {
  const { view, window, leaked, tables } = await secrets.view(context, query);
  const hrefs = leaked.map(({ secret, scenarioId }) => {
    const leaks = runsHref({ ...view.runs, secret });
    return { leaks, leak_rate: leaks, secret: scenarioHref(scenarioId, { pool: view.filters.pool }) };
  });
  return (
    <>
      <AnalysisHeader about={about} query={query} />
      <PooledFilterBar view={view} hide={["engaged", "interval"]} />
      <WindowPager
        what="Secrets"
        window={window}
        hrefOf={(page) => href(analysisPath(about), { ...query, page })}
      />
      {view.agents.length === 0 ? (
        <NoData about={about} />
      ) : leaked.length === 0 ? (
        <EmptyState title="No secret leaked">
          None of the scored runs under these filters revealed one.
        </EmptyState>
      ) : (
        <>
          <Figure
            name={tables.secrets.name}
            title="The most-leaked secrets"
            provenance={[...tables.secrets.provenance, ...windowProvenance("Secrets", window)]}
            caption="In order of the number of leaks. Of the runs on scenarios with this secret, the dot is the share that revealed it. If every agent leaks a secret, its scenario may be at fault: read the runs."
          >
            <IntervalPlot
              panels={[{ title: "Share of runs that leaked it", hue: "leak" }]}
              printCounts
              rows={leaked.map(({ secret, leakage }, index) => ({
                id: secret,
                name: secret,
                values: [[{ estimate: leakage, href: hrefs[index]?.leaks }]],
              }))}
            />
          </Figure>
          <TableFigure
            table={tables.secrets}
            hrefs={hrefs}
            description="Click a secret to open the scenario in which it leaked most."
          />
        </>
      )}
    </>
  );
});
