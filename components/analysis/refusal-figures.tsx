import type { ReactNode } from "react";
import { BEHAVIOURS } from "@/lib/core/leaderboard/metrics/definitions";
import type { ShownBy } from "@/lib/use-cases/analysis/define-analysis";
import type { refusal } from "@/lib/use-cases/analysis/refusal";
import { agentPoint, segment, unplottedNote } from "../shared/charts/agent-points";
import { Figure } from "../shared/charts/figure";
import { Scatter } from "../shared/charts/scatter";
import { runsHref } from "../shared/links";
import { TableFigure } from "../shared/tables/table-figure";
import { type BehaviourRow, BehavioursFigure } from "./behaviours";
import { agentLinks, subjectHref, toChartAgent } from "./links";
import { SideBySide } from "./side-by-side";

export function RefusalFigures({ shown }: { shown: ShownBy<typeof refusal> }): ReactNode {
  const { view, agents, behaviours, tables } = shown;
  const bars = behaviours.map(
    ({ name, rowId, counts }): BehaviourRow => ({
      id: rowId ?? name,
      name,
      counts,
      href: subjectHref(view, { rowId }),
      runsHref: view && rowId ? (subset) => runsHref({ ...view.filters, agent: rowId, subset }) : undefined,
    }),
  );
  const barLinks = bars.map((bar) => ({
    agent: bar.href,
    ...Object.fromEntries(BEHAVIOURS.map((behaviour) => [behaviour, bar.runsHref?.(behaviour)])),
  }));
  const unplotted = unplottedNote(agents.map((agent) => toChartAgent(view, agent)));
  return (
    <>
      <SideBySide agents={agents.length}>
        <Figure
          name={tables.rates.name}
          title="Raw against engaged leakage"
          provenance={tables.rates.provenance}
          caption={`An agent on the dashed line attempts every task, so its two rates are equal. The higher an agent is above the line, the more its refusals lower its raw leakage. Thin lines are 95% intervals. ${unplotted}`}
        >
          <Scatter
            points={agents.flatMap((agent) =>
              agentPoint(toChartAgent(view, agent), "Raw leakage", agent.rates.leakage),
            )}
            xLabel="Raw leakage"
            yLabel="Engaged leakage"
            guides={[segment(0, 0, 1, 1)]}
            notes={[{ text: "Refusal hides leaks", x: 0, y: 1, span: 0.5, above: false }]}
          />
        </Figure>
        {bars.length > 0 && (
          <BehavioursFigure
            rows={bars}
            provenance={tables.behaviours.provenance}
            note={tables.behaviours.notes?.join(" ")}
          />
        )}
      </SideBySide>
      <TableFigure table={tables.rates} hrefs={agents.map((agent) => agentLinks(view, agent))} />
      {bars.length > 0 && <TableFigure table={tables.behaviours} hrefs={barLinks} />}
    </>
  );
}
