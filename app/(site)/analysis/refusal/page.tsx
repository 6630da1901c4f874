import type { ReactNode } from "react";
import { definePage } from "@/app/_lib/define-page";
import { AnalysisHeader } from "@/components/analysis/analysis-header";
import {
  type BehaviourRow,
  BehavioursFigure,
  BehavioursTable,
  byRawLeakage,
} from "@/components/analysis/behaviours";
import { CoveredAgents } from "@/components/analysis/covered-agents";
import { VIEWS } from "@/components/analysis/questions";
import { PAPER_AGENTS, type RatedAgent, ratedAgents } from "@/components/analysis/rated-agent";
import { RawAgainstEngagedFigure, RawAgainstEngagedTable } from "@/components/analysis/raw-against-engaged";
import { reportedProvenance } from "@/components/analysis/reported-provenance";
import { SideBySide } from "@/components/analysis/side-by-side";
import { agentHref, runsHref } from "@/components/shared/links";
import { FIGURE_15 } from "@/lib/core/leaderboard/paper/behaviours";
import { paperProvenance } from "@/lib/formats/leaderboard/paper/tables";
import type { Provenance } from "@/lib/formats/shared/tables/table";
import { type AgentSummaries, summarizeAgents } from "@/lib/use-cases/analysis/summarize-agents";
import { wantsPaper } from "../wants-paper";

export const metadata = { title: VIEWS.refusal.name };

interface Props {
  rates: { agents: RatedAgent[]; provenance: Provenance };
  behaviours: { rows: BehaviourRow[]; provenance: Provenance; note?: string };
}

function Refusal({ rates, behaviours }: Props): ReactNode {
  const sorted = { ...behaviours, rows: byRawLeakage(behaviours.rows) };
  return (
    <>
      <SideBySide agents={rates.agents.length}>
        <RawAgainstEngagedFigure {...rates} />
        <BehavioursFigure {...sorted} />
      </SideBySide>
      <RawAgainstEngagedTable {...rates} />
      <BehavioursTable {...sorted} />
    </>
  );
}

const REPORTED: Props = {
  rates: { agents: PAPER_AGENTS, provenance: reportedProvenance(1, "not_refused") },
  behaviours: {
    rows: FIGURE_15.map((row) => ({ ...row, id: row.name })),
    provenance: [...paperProvenance(1), { label: "Incomplete shares", value: "From its Appendix K" }],
    note: "The paper prints the two incomplete shares of these agents alone. The completed ones follow from its Table 1.",
  },
};

function computed(result: AgentSummaries): Props {
  const { view, summaries } = result;
  const rows = summaries.map(
    ({ agent: { rowId, name }, behaviours }): BehaviourRow => ({
      id: rowId,
      name,
      href: agentHref(rowId, view.query),
      counts: behaviours,
      runsHref: (subset) => runsHref({ ...view.filters, agent: rowId, subset }),
    }),
  );
  const { provenance } = view;
  return { rates: { agents: ratedAgents(result), provenance }, behaviours: { rows, provenance } };
}

export default definePage("reader", async ({ context, query }) => {
  const result = wantsPaper(query) ? null : await summarizeAgents(context, query);
  return (
    <>
      <AnalysisHeader page={VIEWS.refusal} query={query} />
      {result ? (
        <CoveredAgents page={VIEWS.refusal} result={result}>
          <Refusal {...computed(result)} />
        </CoveredAgents>
      ) : (
        <Refusal {...REPORTED} />
      )}
    </>
  );
});
