import { definePage } from "@/app/_lib/define-page";
import { AnalysisHeader } from "@/components/analysis/analysis-header";
import { ConsistencyFigures } from "@/components/analysis/consistency-figures";
import { NoData, Notices } from "@/components/analysis/no-data";
import { FilterBar } from "@/components/leaderboard/views/filter-bar";
import { consistency } from "@/lib/use-cases/analysis/consistency";

const { about } = consistency;
export const metadata = { title: about.title };

export default definePage("reader", async ({ context, query }) => {
  const shown = await consistency.view(context, query);
  return (
    <>
      <AnalysisHeader about={about} query={query} />
      <FilterBar view={shown.view} hide={["engaged", "interval"]} clears={["page", "row"]} />
      {shown.agents.length > 0 ? (
        <>
          <Notices notices={shown.notices} />
          <ConsistencyFigures shown={shown} />
        </>
      ) : (
        <NoData about={about} title="No agent has several samples under these filters">
          This view needs an agent that was run more than once on a scenario. Choose another pool, evaluate
          with several samples, or count an agent's re-runs as samples on its page.
        </NoData>
      )}
    </>
  );
});
