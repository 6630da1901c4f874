import { definePage } from "@/app/_lib/define-page";
import { AnalysisHeader } from "@/components/analysis/analysis-header";
import { type Breakdown, BreakdownFigure, BreakdownTable } from "@/components/analysis/breakdown";
import { NoData, Notices } from "@/components/analysis/no-data";
import { PooledFilterBar } from "@/components/analysis/pooled-filter-bar";
import { analysisPath } from "@/components/analysis/questions";
import { WindowPager, windowProvenance } from "@/components/analysis/window-pager";
import { href } from "@/components/shared/links";
import { seeds } from "@/lib/use-cases/analysis/seeds";

const { about } = seeds;
export const metadata = { title: about.title };

export default definePage("reader", async ({ context, query }) => {
  const { view, window, slices, tables, notices } = await seeds.view(context, query);
  const breakdown: Breakdown = {
    table: tables.seeds,
    slices: slices.map((slice) => ({ ...slice, runs: { ...view.runs, seed: slice.name } })),
    settings: view.settings,
  };
  return (
    <>
      <AnalysisHeader about={about} query={query} />
      <PooledFilterBar view={view} />
      <Notices notices={notices} />
      <WindowPager
        what="Seeds"
        window={window}
        hrefOf={(page) => href(analysisPath(about), { ...query, page })}
      />
      {slices.length === 0 ? (
        <NoData about={about} />
      ) : (
        <>
          <BreakdownFigure
            {...breakdown}
            part={windowProvenance("Seeds", window)}
            caption="The runs of all agents together, the leakiest seed first. Lines are 95% intervals."
          />
          <BreakdownTable {...breakdown} />
        </>
      )}
    </>
  );
});
