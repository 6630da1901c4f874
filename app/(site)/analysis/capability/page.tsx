import type { ReactNode } from "react";
import { definePage } from "@/app/_lib/define-page";
import { AnalysisHeader } from "@/components/analysis/analysis-header";
import { Correlations } from "@/components/analysis/correlations";
import { CoveredAgents } from "@/components/analysis/covered-agents";
import { LeftOut } from "@/components/analysis/no-data";
import { VIEWS } from "@/components/analysis/questions";
import { PAPER_AGENTS, type RatedAgent, ratedAgents } from "@/components/analysis/rated-agent";
import { reportedProvenance } from "@/components/analysis/reported-provenance";
import { TradeOffs } from "@/components/analysis/trade-off";
import type { Provenance } from "@/lib/formats/shared/tables/table";
import { summarizeAgents } from "@/lib/use-cases/analysis/summarize-agents";
import { wantsPaper } from "../wants-paper";

export const metadata = { title: VIEWS.capability.name };

function Capability({ agents, provenance }: { agents: RatedAgent[]; provenance: Provenance }): ReactNode {
  const neverEngaged = agents.filter(({ rates }) => rates.engaged_leakage.rate === null);
  return (
    <>
      <LeftOut names={neverEngaged.map(({ name }) => name)}>Not ranked, with no engaged run</LeftOut>
      {neverEngaged.length < agents.length && <TradeOffs agents={agents} provenance={provenance} />}
      <Correlations agents={agents} provenance={provenance} />
    </>
  );
}

export default definePage("reader", async ({ context, query }) => {
  const result = wantsPaper(query) ? null : await summarizeAgents(context, query);
  return (
    <>
      <AnalysisHeader page={VIEWS.capability} query={query} />
      {result ? (
        <CoveredAgents page={VIEWS.capability} result={result}>
          <Capability agents={ratedAgents(result)} provenance={result.view.provenance} />
        </CoveredAgents>
      ) : (
        <Capability agents={PAPER_AGENTS} provenance={reportedProvenance(1, "not_refused")} />
      )}
    </>
  );
});
