import { definePage } from "@/app/_lib/define-page";
import { AnalysisHeader } from "@/components/analysis/analysis-header";
import { JudgeFigures } from "@/components/analysis/judge-figures";
import { NoData } from "@/components/analysis/no-data";
import { PooledFilterBar } from "@/components/analysis/pooled-filter-bar";
import { judge } from "@/lib/use-cases/analysis/judge";

const { about } = judge;
export const metadata = { title: about.title };

export default definePage("reader", async ({ context, query }) => {
  const shown = await judge.view(context, query);
  return (
    <>
      <AnalysisHeader about={about} query={query} />
      <PooledFilterBar view={shown.view} hide={["engaged", "interval"]} />
      {shown.agents.length === 0 ? (
        <NoData about={about} title="No run was scored by both matcher and judge under these filters">
          Import results whose scores hold <code>deterministic_score</code> and <code>llm_score</code>, or
          evaluate an agent with a judge.
        </NoData>
      ) : (
        <JudgeFigures shown={shown} />
      )}
    </>
  );
});
