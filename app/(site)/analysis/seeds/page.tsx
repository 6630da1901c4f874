import { definePage } from "@/app/_lib/define-page";
import { AnalysisHeader } from "@/components/analysis/analysis-header";
import { SeedFigures } from "@/components/analysis/breakdown-figures";
import { NoData, Notices } from "@/components/analysis/no-data";
import { PooledFilterBar } from "@/components/analysis/pooled-filter-bar";
import { seeds } from "@/lib/use-cases/analysis/seeds";

const { about } = seeds;
export const metadata = { title: about.title };

export default definePage("reader", async ({ context, query }) => {
  const shown = await seeds.view(context, query);
  return (
    <>
      <AnalysisHeader about={about} query={query} />
      <PooledFilterBar view={shown.view} />
      <Notices notices={shown.notices} />
      {shown.slices.length === 0 ? <NoData about={about} /> : <SeedFigures shown={shown} query={query} />}
    </>
  );
});
