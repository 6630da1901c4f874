import { definePage } from "@/app/_lib/define-page";
import { AnalysisHeader } from "@/components/analysis/analysis-header";
import { type Breakdown, BreakdownFigure, BreakdownTable } from "@/components/analysis/breakdown";
import { NoData } from "@/components/analysis/no-data";
import { PooledFilterBar } from "@/components/analysis/pooled-filter-bar";
import { VIEWS } from "@/components/analysis/questions";
import { WindowPager, windowProvenance } from "@/components/analysis/window-pager";
import { href } from "@/components/shared/links";
import { Notice } from "@/components/shared/ui/notice";
import { summarizeSeeds } from "@/lib/use-cases/analysis/summarize-seeds";

const page = VIEWS.seeds;
export const metadata = { title: page.name };

export default definePage("reader", async ({ context, query }) => {
  const { view, window, seeds } = await summarizeSeeds(context, query);
  const breakdown: Breakdown = {
    by: "seed",
    slices: seeds.map(({ seed, n, rates }) => ({ name: seed, n, rates, runs: { ...view.runs, seed } })),
    settings: view.settings,
    provenance: [...view.provenance, ...windowProvenance("Seeds", window)],
  };
  return (
    <>
      <AnalysisHeader page={page} query={query} />
      <PooledFilterBar view={view} />
      {query.interval === "cluster" && (
        <Notice>The runs of one seed cannot be clustered by seed, so these intervals are Wilson's.</Notice>
      )}
      <WindowPager what="Seeds" window={window} hrefOf={(to) => href(page.path, { ...query, page: to })} />
      {seeds.length === 0 ? (
        <NoData page={page} />
      ) : (
        <>
          <BreakdownFigure
            {...breakdown}
            caption="The runs of all agents together, the leakiest seed first. Lines are 95% intervals. They treat the runs as independent, so they are too narrow where agents fail on the same scenarios."
          />
          <BreakdownTable {...breakdown} />
        </>
      )}
    </>
  );
});
