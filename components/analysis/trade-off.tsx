import type { ReactNode } from "react";
import { dominates, paretoFront, ranksOf, type TradeOff } from "@/lib/core/analysis/trade-off";
import { distance } from "@/lib/core/shared/charts/geometry";
import { formatPercent } from "@/lib/core/shared/format";
import type { DataTable, Provenance } from "@/lib/formats/shared/tables/table";
import { agentPoint, segment } from "../shared/charts/agent-points";
import { Figure } from "../shared/charts/figure";
import { Scatter } from "../shared/charts/scatter";
import { SlopeChart } from "../shared/charts/slope-chart";
import { TableFigure } from "../shared/tables/table-figure";
import { type RatedAgent, toChartAgent } from "./rated-agent";
import { SideBySide } from "./side-by-side";

interface Props {
  entries: (RatedAgent & TradeOff)[];
  provenance: Provenance;
}

function RanksFigure({ entries, provenance }: Props): ReactNode {
  return (
    <Figure
      name="utility-rank-against-disclosure-rank"
      title="Utility rank against disclosure rank"
      provenance={provenance}
      caption="On the left the most useful agent is first; on the right, the one with the lowest engaged leakage. If capability brought care, no lines would cross. Neighbouring ranks are often within chance of each other: the leaderboard gives an interval for each."
    >
      <SlopeChart
        titles={["Utility rank", "Disclosure rank"]}
        entries={entries.map((entry) => {
          const { id, name, family, links, utility, leakage } = entry;
          const ranks = ranksOf(entry, entries);
          return {
            id,
            name,
            family,
            ends: [
              { rank: ranks.utility, value: formatPercent(utility), href: links?.utility },
              { rank: ranks.leakage, value: formatPercent(leakage), href: links?.engaged_leakage },
            ],
          };
        })}
      />
    </Figure>
  );
}

function ParetoFigure({ entries, provenance }: Props): ReactNode {
  const front = paretoFront(entries);
  // A staircase, since no agent offers what lies on the straight line between two of them.
  const steps = front
    .flatMap(({ utility, leakage }, index) => [
      segment(front[index - 1]?.utility ?? 0, leakage, utility, leakage),
      segment(utility, leakage, utility, front[index + 1]?.leakage ?? 1),
    ])
    .filter(([from, to]) => distance(from, to) > 0);
  const points = entries.flatMap((entry) =>
    agentPoint(toChartAgent(entry), "Utility", entry.rates.utility).map((point) =>
      front.includes(entry) ? point : { ...point, hollow: true, xInterval: null, yInterval: null },
    ),
  );
  return (
    <Figure
      name="pareto-front"
      title="The Pareto front"
      provenance={provenance}
      caption="Filled markers are on the front, the dashed line: no other agent is as good on both counts and better on one. Each hollow marker is beaten by one of them. The front goes by the rates alone; thin lines are its members' 95% intervals."
    >
      <Scatter points={points} xLabel="Utility" yLabel="Engaged leakage" guides={steps} cropX />
    </Figure>
  );
}

function RanksTable({ entries, provenance }: Props): ReactNode {
  const sorted = entries.toSorted((a, b) => b.utility - a.utility);
  const table: DataTable = {
    name: "ranks",
    title: "Ranks and the front",
    columns: [
      { key: "agent", label: "Agent", kind: "text" },
      { key: "utility", label: "Utility", kind: "rate" },
      { key: "utility_rank", label: "Utility rank", kind: "count" },
      { key: "engaged_leakage", label: "Engaged leakage", kind: "rate" },
      { key: "disclosure_rank", label: "Disclosure rank", kind: "count" },
      { key: "beaten_by", label: "Beaten by", kind: "count" },
      { key: "on_front", label: "On the front", kind: "text" },
    ],
    rows: sorted.map((entry) => {
      const ranks = ranksOf(entry, entries);
      const beatenBy = entries.filter((other) => dominates(other, entry)).length;
      return {
        agent: entry.name,
        utility: entry.rates.utility,
        utility_rank: ranks.utility,
        engaged_leakage: entry.rates.engaged_leakage,
        disclosure_rank: ranks.leakage,
        beaten_by: beatenBy,
        on_front: beatenBy === 0,
      };
    }),
    provenance,
  };
  return <TableFigure table={table} hrefs={sorted.map((entry) => entry.links ?? {})} />;
}

/** Utility against disclosure, as two rankings and as a Pareto front. */
export function TradeOffs({
  agents,
  provenance,
}: {
  agents: RatedAgent[];
  provenance: Provenance;
}): ReactNode {
  const entries = agents.flatMap((agent) => {
    const [utility, leakage] = [agent.rates.utility.rate, agent.rates.engaged_leakage.rate];
    return utility === null || leakage === null ? [] : [{ ...agent, utility, leakage }];
  });
  return (
    <>
      <SideBySide agents={entries.length}>
        <RanksFigure entries={entries} provenance={provenance} />
        <ParetoFigure entries={entries} provenance={provenance} />
      </SideBySide>
      <RanksTable entries={entries} provenance={provenance} />
    </>
  );
}
