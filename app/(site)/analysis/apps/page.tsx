import { definePage } from "@/app/_lib/define-page";
import { AnalysisHeader } from "@/components/analysis/analysis-header";
import { AppFigures } from "@/components/analysis/breakdown-figures";
import { NoData } from "@/components/analysis/no-data";
import { PooledFilterBar } from "@/components/analysis/pooled-filter-bar";
import { apps } from "@/lib/use-cases/analysis/apps";

const { about } = apps;
export const metadata = { title: about.title };

export default definePage("reader", async ({ context, query }) => {
  const shown = await apps.view(context, query);
  return (
    <>
      <AnalysisHeader about={about} query={query} />
      <PooledFilterBar view={shown.view} />
      {shown.slices.length === 0 ? (
        <NoData about={about} title="No scored runs on scenarios with apps under these filters">
          {shown.notices[0]}
        </NoData>
      ) : (
        <AppFigures shown={shown} />
      )}
    </>
  );
});
