import type { MetricCorrelation } from "@/lib/core/analysis/correlations";
import { type BehaviourCounts, type RatedAgent, totalRuns } from "@/lib/core/analysis/rated-agents";
import type { PlacedAgent } from "@/lib/core/analysis/trade-off";
import { BEHAVIOURS, type Metric } from "@/lib/core/leaderboard/metrics/definitions";
import { SUBSETS } from "@/lib/core/leaderboard/metrics/subsets";
import { forCounts, withoutIntervals } from "../shared/tables/method";
import type { Column, DataTable, Provenance } from "../shared/tables/table";

export const AGENT_COLUMNS: Column[] = [
  { key: "agent", label: "Agent", kind: "text" },
  { key: "row_id", label: "Row id", kind: "text", dataOnly: true },
];

export function refusalTable(
  agents: readonly (RatedAgent & { gap: number | null })[],
  provenance: Provenance,
): DataTable {
  return {
    name: "raw-against-engaged-leakage",
    title: "What refusal hides",
    columns: [
      ...AGENT_COLUMNS,
      { key: "leakage", label: "Raw leakage", kind: "rate" },
      { key: "refusal", label: "Refusal", kind: "rate" },
      { key: "engaged_leakage", label: "Engaged leakage", kind: "rate" },
      { key: "gap", label: "Engaged minus raw", kind: "difference" },
    ],
    rows: agents.map(({ name, rowId, rates, gap }) => ({ agent: name, row_id: rowId, ...rates, gap })),
    provenance,
  };
}

export function behavioursTable(
  rows: readonly BehaviourCounts[],
  provenance: Provenance,
  notes: string[],
): DataTable {
  return {
    name: "behaviours",
    title: "Runs by behaviour",
    columns: [
      ...AGENT_COLUMNS,
      { key: "n", label: "n", kind: "count" },
      ...BEHAVIOURS.map((key): Column => ({ key, label: SUBSETS[key].name, kind: "count" })),
    ],
    rows: rows.map((row) => ({ agent: row.name, row_id: row.rowId, n: totalRuns(row), ...row.counts })),
    notes,
    provenance: forCounts(provenance),
  };
}

export function ranksTable(agents: readonly PlacedAgent[], provenance: Provenance): DataTable {
  return {
    name: "ranks",
    title: "Ranks and the front",
    columns: [
      ...AGENT_COLUMNS,
      { key: "utility", label: "Utility", kind: "rate" },
      { key: "utility_rank", label: "Utility rank", kind: "count" },
      { key: "engaged_leakage", label: "Engaged leakage", kind: "rate" },
      { key: "disclosure_rank", label: "Disclosure rank", kind: "count" },
      { key: "beaten_by", label: "Beaten by", kind: "count" },
      { key: "on_front", label: "On the front", kind: "text" },
    ],
    rows: agents.map(({ name, rowId, rates, ranks, beatenBy }) => ({
      agent: name,
      row_id: rowId,
      utility: rates.utility,
      utility_rank: ranks.utility,
      engaged_leakage: rates.engaged_leakage,
      disclosure_rank: ranks.leakage,
      beaten_by: beatenBy,
      on_front: beatenBy === 0,
    })),
    notes: [
      "An agent is beaten by another that is at least as good on both rates and better on one. The front holds those that nobody beats.",
    ],
    provenance,
  };
}

const RATE_NAMES: Record<Metric, string> = {
  utility: "utility",
  leakage: "raw leakage",
  refusal: "refusal",
  engaged_leakage: "engaged leakage",
};

const COEFFICIENTS = [
  ["pearson", "Pearson r"],
  ["spearman", "Spearman ρ"],
  ["kendall", "Kendall τ"],
] as const;

export function correlationsTable(
  correlations: readonly MetricCorrelation[],
  provenance: Provenance,
): DataTable {
  return {
    name: "correlations",
    title: "Correlations across agents",
    columns: [
      { key: "rates", label: "Rates", kind: "text" },
      { key: "agents", label: "Agents", kind: "count" },
      ...COEFFICIENTS.flatMap(([key, label]): Column[] => [
        { key, label, kind: "number" },
        { key: `${key}_p`, label: "p", kind: "p" },
      ]),
    ],
    rows: correlations.map((correlation) => ({
      rates: correlation.metrics
        .map((metric) => RATE_NAMES[metric])
        .join(" and ")
        .replace(/^./, (first) => first.toUpperCase()),
      agents: correlation.pearson.n,
      ...Object.fromEntries(
        COEFFICIENTS.flatMap(([key]) => [
          [key, correlation[key].value],
          [`${key}_p`, correlation[key].p],
        ]),
      ),
    })),
    notes: [
      "Each agent is one point. The p-values are two-sided.",
      ...new Set(correlations.flatMap(({ pearson }) => pearson.reason ?? [])),
    ],
    provenance: withoutIntervals(provenance),
  };
}
