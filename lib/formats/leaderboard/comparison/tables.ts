import { definitionOf, METRICS, type Metric } from "@/lib/core/leaderboard/metrics/definitions";
import { ALPHA } from "@/lib/core/shared/statistics/estimate";
import type { Column, DataTable, Provenance } from "@/lib/formats/shared/tables/table";
import type { ComparedAgents, PairRecord } from "./api";

const CELL_COLUMNS: Column[] = [
  { key: "n", label: "n", kind: "count" },
  { key: "only_a", label: "Only A", kind: "count" },
  { key: "only_b", label: "Only B", kind: "count" },
  { key: "both", label: "Both", kind: "count", dataOnly: true },
  { key: "neither", label: "Neither", kind: "count", dataOnly: true },
];

const P_COLUMN: Column = { key: "p", label: "McNemar p", kind: "p" };

export function comparisonTable({ a, b, rates }: ComparedAgents, provenance: Provenance): DataTable {
  return {
    name: "comparison",
    title: "All four rates, on the scenarios that A and B share",
    columns: [
      { key: "metric", label: "Rate", kind: "text" },
      { key: "rate_a", label: "A", kind: "percent" },
      { key: "rate_b", label: "B", kind: "percent" },
      { key: "difference", label: "A − B", kind: "difference" },
      ...CELL_COLUMNS,
      P_COLUMN,
    ],
    rows: METRICS.map((metric) => {
      const { a: rateA, b: rateB, ...test } = rates[metric];
      return { metric: definitionOf(metric).name, rate_a: rateA.rate, rate_b: rateB.rate, ...test };
    }),
    notes: [
      "The difference is in percentage points (pp). Its 95% interval is clustered by seed, since scenarios that grew from one seed are alike. Engaged leakage is compared where both agents engaged.",
    ],
    provenance: [
      { label: "Agent A", value: `${a.name}, row ${a.rowId}` },
      { label: "Agent B", value: `${b.name}, row ${b.rowId}` },
      ...provenance,
    ],
  };
}

export function differs({ p_holm }: PairRecord): boolean {
  return p_holm !== null && p_holm < ALPHA;
}

export function pairsTable(metric: Metric, pairs: readonly PairRecord[], provenance: Provenance): DataTable {
  const { name } = definitionOf(metric);
  return {
    name: `pairs-${metric.replace("_", "-")}`,
    title: `${name}: all pairs`,
    columns: [
      { key: "a_name", label: "A", kind: "text" },
      { key: "b_name", label: "B", kind: "text" },
      { key: "a", label: "Row id of A", kind: "text", dataOnly: true },
      { key: "b", label: "Row id of B", kind: "text", dataOnly: true },
      { key: "difference", label: "A − B", kind: "difference" },
      ...CELL_COLUMNS,
      P_COLUMN,
      { key: "p_holm", label: "Holm p", kind: "p" },
      { key: "differs", label: "Clear gap", kind: "text" },
    ],
    rows: pairs.map((pair) => ({ ...pair, differs: differs(pair) })),
    provenance: [
      {
        label: "Test",
        value: `${name}, by exact McNemar on each pair's shared scenarios, with Holm's correction at ${ALPHA}`,
      },
      ...provenance.filter(({ label }) => label !== "Intervals"),
    ],
  };
}
