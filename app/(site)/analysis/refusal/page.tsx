import { definePage } from "@/app/_lib/define-page";
import { AnalysisHeader } from "@/components/analysis/analysis-header";
import { NoData, Notices } from "@/components/analysis/no-data";
import { RefusalFigures } from "@/components/analysis/refusal-figures";
import { FilterBar } from "@/components/leaderboard/views/filter-bar";
import { refusal } from "@/lib/use-cases/analysis/refusal";

const { about } = refusal;
export const metadata = { title: about.title };

export default definePage("reader", async ({ context, query }) => {
  const shown = await refusal.view(context, query);
  return (
    <>
      <AnalysisHeader about={about} query={query} />
      {shown.view && <FilterBar view={shown.view} />}
      <Notices notices={shown.notices} />
      {shown.agents.length === 0 ? <NoData about={about} /> : <RefusalFigures shown={shown} />}
    </>
  );
});
