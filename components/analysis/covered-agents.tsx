import type { ReactNode } from "react";
import { madeUpKind } from "@/lib/core/runs/run";
import { plural } from "@/lib/core/shared/format";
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

/** Goes under the filters of a view that adds agents up, and so does not show their names. */
export function CountedAgents({ agents }: { agents: { model: string }[] }): ReactNode {
  if (agents.length === 0) return null;
  const madeUp = agents.filter(({ model }) => madeUpKind(model));
  return (
    <p className="-mt-2 text-muted text-xs">
      Counting the runs of {plural(agents.length, "agent")}.
      {madeUp.length > 0 && ` Scripted or synthetic, and so not real models: ${madeUp.length} of them.`}
    </p>
  );
}
