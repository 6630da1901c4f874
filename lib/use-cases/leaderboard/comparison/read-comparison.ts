import { compareRates, type RateComparison } from "@/lib/core/leaderboard/comparison/compare-rates";
import { findAgent } from "@/lib/core/leaderboard/comparison/find-agent";
import { type Pair, pairsOf } from "@/lib/core/leaderboard/comparison/pairs";
import { byMetric, definitionOf, type Metric } from "@/lib/core/leaderboard/metrics/definitions";
import { type NamedAgent, withNames } from "@/lib/core/runs/agent-names";
import type { Db } from "@/lib/db/shared/client";
import { comparisonTable } from "@/lib/formats/leaderboard/comparison/tables";
import type { DataTable } from "@/lib/formats/shared/tables/table";
import { agentsOf } from "@/lib/use-cases/shared/scope";
import { mapOutcomes } from "../views/map-outcomes";
import { provenanceOf } from "../views/provenance";
import type { View } from "../views/view";

export interface Comparison {
  a: NamedAgent;
  b: NamedAgent;
  /** For each rate, the scenarios on which it applies to both. */
  pairs: Record<Metric, Pair[]>;
  rates: Record<Metric, RateComparison>;
  table: DataTable;
}

/** Finds two rows by row id or model id, also where they have no run in the view's pool. */
export async function findBoth(
  db: Db,
  view: View,
  wanted: { a: string; b: string },
): Promise<[NamedAgent, NamedAgent]> {
  const agents = withNames(await agentsOf(db, view.scope));
  const find = (id: string): NamedAgent => {
    const found = findAgent(agents, id);
    return view.agents.find(({ rowId }) => rowId === found.rowId) ?? found;
  };
  return [find(wanted.a), find(wanted.b)];
}

export async function readComparison(
  db: Db,
  view: View,
  [a, b]: [NamedAgent, NamedAgent],
): Promise<Comparison> {
  const outcomes = await mapOutcomes(db, view, (sets) => sets, [...new Set([a.id, b.id])]);
  const pairs = byMetric((metric) =>
    pairsOf(definitionOf(metric, view.settings.engaged), outcomes.get(a.id) ?? [], outcomes.get(b.id) ?? []),
  );
  const rates = byMetric((metric) => compareRates(pairs[metric]));

  const tallies = view.tallies.filter(({ agentId }) => agentId === a.id || agentId === b.id);
  const provenance = provenanceOf({
    ...view,
    agents: [a, b],
    scoredBy: view.scoredBy.filter((key) => tallies.some(({ scoredBy }) => scoredBy === key)),
    settings: { ...view.settings, interval: "cluster" },
  });
  return { a, b, pairs, rates, table: comparisonTable({ a, b, rates }, provenance) };
}
