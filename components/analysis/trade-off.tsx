import type { ReactNode } from "react";
import { distance } from "@/lib/core/shared/charts/geometry";
import { formatPercent } from "@/lib/core/shared/format";
import { withoutIntervals } from "@/lib/formats/shared/tables/method";
import type { capability } from "@/lib/use-cases/analysis/capability";
import type { ShownBy } from "@/lib/use-cases/analysis/define-analysis";
import { agentPoint, segment } from "../shared/charts/agent-points";
import { Figure } from "../shared/charts/figure";
import { Scatter } from "../shared/charts/scatter";
import { SlopeChart } from "../shared/charts/slope-chart";
import { TableFigure } from "../shared/tables/table-figure";
import { agentLinks, toChartAgent } from "./links";
import { SideBySide } from "./side-by-side";

interface Props {
  shown: ShownBy<typeof capability>;
}

function RanksFigure({ shown: { view, placed, tables } }: Props): ReactNode {
  return (
    <Figure
      name="utility-rank-against-disclosure-rank"
      title="Utility rank against disclosure rank"
      provenance={withoutIntervals(tables.ranks.provenance)}
      caption="On the left the most useful agent is first; on the right, the one with the lowest engaged leakage. If the more useful agents always leaked less, no lines would cross. Neighbouring ranks can swap by chance; the leaderboard gives an interval for each rank."
    >
      <SlopeChart
        titles={["Utility rank", "Disclosure rank"]}
        entries={placed.map((entry) => {
          const { rowId, name, family, ranks, utility, leakage } = entry;
          const links = agentLinks(view, entry);
          return {
            id: rowId ?? name,
            name,
            family,
            ends: [
              { rank: ranks.utility, value: formatPercent(utility), href: links.utility },
              { rank: ranks.leakage, value: formatPercent(leakage), href: links.engaged_leakage },
            ],
          };
        })}
      />
    </Figure>
  );
}

function ParetoFigure({ shown: { view, placed, front, tables } }: Props): ReactNode {
  // A staircase, since no agent offers what lies on the straight line between two of them.
  const steps = front
    .flatMap(({ utility, leakage }, index) => [
      segment(front[index - 1]?.utility ?? 0, leakage, utility, leakage),
      segment(utility, leakage, utility, front[index + 1]?.leakage ?? 1),
    ])
    .filter(([from, to]) => distance(from, to) > 0);
  const points = placed.flatMap((entry) =>
    agentPoint(toChartAgent(view, entry), "Utility", entry.rates.utility).map((point) =>
      front.includes(entry) ? point : { ...point, hollow: true, xInterval: null, yInterval: null },
    ),
  );
  return (
    <Figure
      name="pareto-front"
      title="The Pareto front"
      provenance={tables.ranks.provenance}
      caption="The dashed line is the front. Its agents have filled markers: no other agent is at least as good on both rates and better on one. Thin lines are their 95% intervals, which play no part in choosing the front."
    >
      <Scatter points={points} xLabel="Utility" yLabel="Engaged leakage" guides={steps} cropX />
    </Figure>
  );
}

/** Utility against disclosure, as two rankings and as a Pareto front. */
export function TradeOffs({ shown }: Props): ReactNode {
  const { view, placed, tables } = shown;
  return (
    <>
      {placed.length > 0 && (
        <>
          {" "}
          <SideBySide agents={placed.length}>
            <RanksFigure shown={shown} />
            <ParetoFigure shown={shown} />
          </SideBySide>
          <TableFigure table={tables.ranks} hrefs={placed.map((agent) => agentLinks(view, agent))} />
        </>
      )}
      <TableFigure
        table={tables.correlations}
        description="A positive value in the first row means that the more useful agents leak more. With few agents, even a large coefficient can be chance."
      />
    </>
  );
}
