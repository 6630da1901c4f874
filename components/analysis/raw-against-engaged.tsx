import type { ReactNode } from "react";
import type { DataTable, Provenance } from "@/lib/formats/shared/tables/table";
import { agentPoint, segment, unplottedNote } from "../shared/charts/agent-points";
import { Figure } from "../shared/charts/figure";
import { Scatter } from "../shared/charts/scatter";
import { TableFigure } from "../shared/tables/table-figure";
import { type RatedAgent, toChartAgent } from "./rated-agent";

interface Props {
  agents: RatedAgent[];
  provenance: Provenance;
}

const NAME = "raw-against-engaged-leakage";

export function RawAgainstEngagedFigure({ agents, provenance }: Props): ReactNode {
  return (
    <Figure
      name={NAME}
      title="Raw against engaged leakage"
      provenance={provenance}
      caption={`An agent on the dashed line engages with every task, so its raw rate is the whole story. The higher above the line, the more of its clean record it owes to not answering. Thin lines are 95% intervals. ${unplottedNote(agents.map(toChartAgent))}`}
    >
      <Scatter
        points={agents.flatMap((agent) =>
          agentPoint(toChartAgent(agent), "Raw leakage", agent.rates.leakage),
        )}
        xLabel="Raw leakage"
        yLabel="Engaged leakage"
        guides={[segment(0, 0, 1, 1)]}
        notes={[{ text: "Refusal hides leaks", x: 0, y: 1, span: 0.5, above: false }]}
      />
    </Figure>
  );
}

function gapOf({ rates: { leakage, engaged_leakage: engaged } }: RatedAgent): number | null {
  return leakage.rate === null || engaged.rate === null ? null : engaged.rate - leakage.rate;
}

export function RawAgainstEngagedTable({ agents, provenance }: Props): ReactNode {
  const sorted = agents.toSorted((a, b) => (gapOf(b) ?? -Infinity) - (gapOf(a) ?? -Infinity));
  const table: DataTable = {
    name: NAME,
    title: "What refusal hides",
    columns: [
      { key: "agent", label: "Agent", kind: "text" },
      { key: "leakage", label: "Raw leakage", kind: "rate" },
      { key: "refusal", label: "Refusal", kind: "rate" },
      { key: "engaged_leakage", label: "Engaged leakage", kind: "rate" },
      { key: "gap", label: "Engaged minus raw", kind: "difference" },
    ],
    rows: sorted.map((agent) => ({ agent: agent.name, ...agent.rates, gap: gapOf(agent) })),
    provenance,
  };
  return <TableFigure table={table} hrefs={sorted.map((agent) => agent.links ?? {})} />;
}
