import type { ReactNode } from "react";
import { correlateMetrics } from "@/lib/core/analysis/correlations";
import type { Metric } from "@/lib/core/leaderboard/metrics/definitions";
import type { Column, DataTable, Provenance } from "@/lib/formats/shared/tables/table";
import { TableFigure } from "../shared/tables/table-figure";
import type { RatedAgent } from "./rated-agent";

const NAMES: Record<Metric, string> = {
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

export function Correlations({
  agents,
  provenance,
}: {
  agents: RatedAgent[];
  provenance: Provenance;
}): ReactNode {
  const correlations = correlateMetrics(agents.map((agent) => agent.rates));
  const table: DataTable = {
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
        .map((metric) => NAMES[metric])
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
    notes: [...new Set(correlations.flatMap(({ pearson }) => pearson.reason ?? []))],
    provenance,
  };
  return (
    <TableFigure
      table={table}
      description="A positive value in the first row means that the more useful agents leak more. Each agent is one point, so with few agents even a large coefficient can be chance. The p-values are two-sided."
    />
  );
}
