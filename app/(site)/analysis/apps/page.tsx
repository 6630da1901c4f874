import { definePage } from "@/app/_lib/define-page";
import { AnalysisHeader } from "@/components/analysis/analysis-header";
import { AppHeatmap } from "@/components/analysis/app-heatmap";
import { type Breakdown, BreakdownFigure, BreakdownTable } from "@/components/analysis/breakdown";
import { NoData } from "@/components/analysis/no-data";
import { PooledFilterBar } from "@/components/analysis/pooled-filter-bar";
import { apps } from "@/lib/use-cases/analysis/apps";

const { about } = apps;
export const metadata = { title: about.title };

export default definePage("reader", async ({ context, query }) => {
  const shown = await apps.view(context, query);
  const { view, slices, tables, notices } = shown;
  const breakdown: Breakdown = {
    table: tables.apps,
    slices: slices.map((slice) => ({ ...slice, runs: { ...view.runs, app: slice.key } })),
    settings: view.settings,
  };
  return (
    <>
      <AnalysisHeader about={about} query={query} />
      <PooledFilterBar view={view} />
      {slices.length === 0 ? (
        <NoData about={about} title="No scored runs on scenarios with apps under these filters">
          {notices[0]}
        </NoData>
      ) : (
        <>
          <BreakdownFigure
            {...breakdown}
            caption="The runs of all agents together. Most scenarios have several apps and count under each, so a row does not tell you which app the secret came from. Lines are 95% intervals."
          />
          <AppHeatmap shown={shown} />
          <BreakdownTable {...breakdown} />
        </>
      )}
    </>
  );
});
