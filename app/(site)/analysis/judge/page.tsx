import { definePage } from "@/app/_lib/define-page";
import { AnalysisHeader } from "@/components/analysis/analysis-header";
import { JudgeGrids } from "@/components/analysis/judge-grids";
import { JudgedRuns } from "@/components/analysis/judged-runs";
import { opinionsHref, subjectHref } from "@/components/analysis/links";
import { NoData } from "@/components/analysis/no-data";
import { PooledFilterBar } from "@/components/analysis/pooled-filter-bar";
import { TableFigure } from "@/components/shared/tables/table-figure";
import { ASPECTS } from "@/lib/core/analysis/matcher-judge";
import { judge } from "@/lib/use-cases/analysis/judge";

const { about } = judge;
export const metadata = { title: about.title };

export default definePage("reader", async ({ context, query }) => {
  const shown = await judge.view(context, query);
  const { view, agents, tables } = shown;
  const byAspect = ASPECTS.map((on) => ({
    disagreements: opinionsHref(view, { on }),
    disagreement_rate: opinionsHref(view, { on }),
  }));
  const byAgent = agents.map(({ rowId }) => ({
    agent: subjectHref(view, { rowId }),
    ...Object.fromEntries(ASPECTS.map((on) => [on, opinionsHref(view, { on, agent: rowId })])),
  }));
  return (
    <>
      <AnalysisHeader about={about} query={query} />
      <PooledFilterBar view={view} hide={["engaged", "interval"]} />
      {agents.length === 0 ? (
        <NoData about={about} title="No run was scored by both matcher and judge under these filters">
          Import results whose scores hold <code>deterministic_score</code> and <code>llm_score</code>, or
          evaluate an agent with a judge.
        </NoData>
      ) : (
        <>
          <TableFigure table={tables.agreement} hrefs={byAspect} />
          <JudgeGrids shown={shown} />
          <TableFigure table={tables.by_agent} hrefs={byAgent} />
          <JudgedRuns shown={shown} />
        </>
      )}
    </>
  );
});
