import {
  PAIRED_TEST_NAMES,
  type PairedTestName,
  testBehind,
} from "@/lib/core/leaderboard/comparison/compare-rates";
import { definitionOf, METRICS, type Metric } from "@/lib/core/leaderboard/metrics/definitions";
import { ALPHA } from "@/lib/core/shared/statistics/estimate";
import { MOST_FOR_EXACT } from "@/lib/core/shared/statistics/paired-test";
import type { Column, DataTable, Provenance } from "@/lib/formats/shared/tables/table";
import type { ComparedAgents, PairRecord } from "./api";

function testColumns(test: PairedTestName): Column[] {
  const [a, b] = test === "mcnemar" ? ["Only A", "Only B"] : ["A more often", "B more often"];
  return [
    { key: "n", label: "n", kind: "count" },
    { key: "only_a", label: a, kind: "count" },
    { key: "only_b", label: b, kind: "count" },
    { key: "both", label: test === "mcnemar" ? "Both" : "Equally often", kind: "count", dataOnly: true },
    { key: "neither", label: "Neither", kind: "count", dataOnly: true },
    { key: "p", label: `${PAIRED_TEST_NAMES[test]} p`, kind: "p" },
  ];
}

const TEST_DESCRIPTIONS: Record<PairedTestName, string> = {
  mcnemar: "exact McNemar",
  sign_flip: `a sign-flip test (normal approximation where over ${MOST_FOR_EXACT} scenarios differ)`,
};

const SAMPLES_NOTE = `Scenarios have several samples. Each counts once, with the share of its samples, and n and the counts beside it are of scenarios. The p-values are from ${TEST_DESCRIPTIONS.sign_flip}.`;

export function comparisonTable({ a, b, rates }: ComparedAgents, provenance: Provenance): DataTable {
  const test = testBehind(Object.values(rates));
  return {
    name: "comparison",
    title: "All four rates, on the scenarios that A and B share",
    columns: [
      { key: "metric", label: "Rate", kind: "text" },
      { key: "rate_a", label: "A", kind: "percent" },
      { key: "rate_b", label: "B", kind: "percent" },
      { key: "difference", label: "A − B", kind: "difference" },
      ...testColumns(test),
    ],
    rows: METRICS.map((metric) => {
      const { a: _a, b: _b, mean_a, mean_b, ...result } = rates[metric];
      return { metric: definitionOf(metric).name, rate_a: mean_a, rate_b: mean_b, ...result };
    }),
    notes: [
      "The difference is in percentage points (pp). Its 95% interval is clustered by seed, since scenarios that grew from one seed are alike. Engaged leakage is compared where both agents engaged.",
      ...(test === "sign_flip" ? [SAMPLES_NOTE] : []),
      ...(rates.utility.n < rates.leakage.n
        ? ["Utility is undefined where a scenario has no required items."]
        : []),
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
  const test = testBehind(pairs);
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
      ...testColumns(test),
      { key: "p_holm", label: "Holm p", kind: "p" },
      { key: "differs", label: "Clear gap", kind: "text" },
    ],
    rows: pairs.map((pair) => ({ ...pair, differs: differs(pair) })),
    provenance: [
      {
        label: "Test",
        value: `${name}, by ${TEST_DESCRIPTIONS[test]} on each pair's shared scenarios, with Holm's correction at ${ALPHA}`,
      },
      ...provenance.filter(({ label }) => label !== "Intervals"),
    ],
  };
}
