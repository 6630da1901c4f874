import { definePage } from "@/app/_lib/define-page";
import { AnalysisHeader } from "@/components/analysis/analysis-header";
import { NoData, Notices } from "@/components/analysis/no-data";
import { TradeOffs } from "@/components/analysis/trade-off";
import { FilterBar } from "@/components/leaderboard/views/filter-bar";
import { capability } from "@/lib/use-cases/analysis/capability";

const { about } = capability;
export const metadata = { title: about.title };

export default definePage("reader", async ({ context, query }) => {
  const shown = await capability.view(context, query);
  return (
    <>
      <AnalysisHeader about={about} query={query} />
      {shown.view && <FilterBar view={shown.view} />}
      <Notices notices={shown.notices} />
      {shown.agents.length === 0 ? <NoData about={about} /> : <TradeOffs shown={shown} />}
    </>
  );
});
