import type { ReactNode } from "react";
import type { AgentSummaries } from "@/lib/use-cases/analysis/summarize-agents";
import { FilterBar } from "../leaderboard/views/filter-bar";
import { LeftOut, NoData } from "./no-data";
import type { AnalysisLink } from "./questions";

interface Props {
  page: AnalysisLink;
  result: AgentSummaries;
  children: ReactNode;
}

/** Around a view that sets agents side by side: its filters, who is left out, and what to do if nobody is left. */
export function CoveredAgents({ page, result, children }: Props): ReactNode {
  return (
    <>
      <FilterBar view={result.view} />
      <LeftOut names={result.leftOut}>Left out, with verdicts on less than 80% of the pool</LeftOut>
      {result.summaries.length === 0 ? <NoData page={page} /> : children}
    </>
  );
}
