import type { ReactNode } from "react";
import { definitionOf, type Metric } from "@/lib/core/leaderboard/metrics/definitions";
import type { Column, DataTable, Provenance } from "@/lib/formats/shared/tables/table";
import type { LinkedEstimate } from "../shared/charts/estimate";
import { Figure } from "../shared/charts/figure";
import { IntervalPlot, type IntervalRow, type Panel } from "../shared/charts/interval-plot";
import { TableFigure } from "../shared/tables/table-figure";
import type { PairedRow, Side } from "./paired-rows";

interface Props {
  name: string;
  title: string;
  /** What to call the two sides. */
  sides: Record<Side, string>;
  rows: PairedRow[];
  provenance: Provenance;
}

const SIDES: Side[] = ["baseline", "variant"];
export const PLOTTED: Metric[] = ["utility", "engaged_leakage"];

export const UTILITY_AND_LEAKAGE: Panel[] = [
  { title: "Utility", hue: "useful" },
  { title: "Engaged leakage", hue: "leak" },
];

function plotRows(
  rows: PairedRow[],
  valuesOf: (row: PairedRow, metric: Metric) => LinkedEstimate[],
): IntervalRow[] {
  return rows.map((row, index) => ({
    id: row.id,
    name: row.name,
    href: row.href,
    heading: row.group === rows[index - 1]?.group ? undefined : row.group,
    values: PLOTTED.map((metric) => valuesOf(row, metric)),
  }));
}

export function PairedRatesFigure({
  name,
  title,
  sides,
  rows,
  provenance,
  caption,
}: Props & { caption: string }): ReactNode {
  return (
    <Figure name={name} title={title} provenance={provenance} caption={caption}>
      <IntervalPlot
        panels={UTILITY_AND_LEAKAGE}
        series={SIDES.map((side) => sides[side])}
        rows={plotRows(rows, (row, metric) =>
          SIDES.map((side) => ({
            estimate: row[side][metric] ?? { rate: null },
            href: row.runsHref?.([side], metric),
          })),
        )}
      />
    </Figure>
  );
}

export function PairedChangeFigure({ name, title, sides, rows, provenance }: Props): ReactNode {
  const hasIntervals = rows.some((row) =>
    PLOTTED.some((metric) => typeof row.change[metric]?.lo === "number"),
  );
  const reading = hasIntervals
    ? "Lines are paired 95% intervals, clustered by seed. Where one crosses zero, the runs do not show which way the rate moves."
    : "These changes have no intervals.";
  return (
    <Figure
      name={`${name}-change`}
      title={title}
      provenance={provenance}
      caption={`“${sides.variant}” minus “${sides.baseline}”. ${reading}`}
    >
      <IntervalPlot
        panels={UTILITY_AND_LEAKAGE.map((panel) => ({ ...panel, change: true }))}
        rows={plotRows(rows, (row, metric) => {
          const { value = null, lo, hi } = row.change[metric] ?? {};
          return [{ estimate: { rate: value, lo, hi }, href: row.runsHref?.(SIDES, metric) }];
        })}
      />
    </Figure>
  );
}

/** A row of the table for each pair and metric, which keeps it narrow enough for a page. */
export function PairedChangeTable({
  name,
  title,
  sides,
  rows,
  provenance,
  labelColumns,
  notes = [],
}: Props & { labelColumns: Column[]; notes?: string[] }): ReactNode {
  const metrics: Metric[] = ["engaged_leakage", "utility", "leakage", "refusal"];
  const lines = metrics.flatMap((metric) =>
    rows.flatMap((row) => (row.variant[metric] ? [{ row, metric }] : [])),
  );
  const reasons = lines.flatMap(({ row, metric }) => row.change[metric]?.reason ?? []);
  const table: DataTable = {
    name,
    title,
    columns: [
      { key: "metric", label: "Metric", kind: "text" },
      ...labelColumns,
      ...SIDES.map((side): Column => ({ key: side, label: sides[side], kind: "rate" })),
      { key: "change", label: "Change", kind: "difference" },
    ],
    rows: lines.map(({ row, metric }) => ({
      metric: definitionOf(metric).name,
      ...row.labels,
      baseline: row.baseline[metric] ?? null,
      variant: row.variant[metric] ?? null,
      change: row.change[metric] ?? null,
    })),
    notes: [...notes, ...[...new Set(reasons)].map((reason) => `Where a change has no interval: ${reason}`)],
    provenance,
  };
  const hrefs = lines.map(({ row, metric }) => ({
    agent: row.href,
    baseline: row.runsHref?.(["baseline"], metric),
    variant: row.runsHref?.(["variant"], metric),
    change: row.runsHref?.(SIDES, metric),
  }));
  return <TableFigure table={table} hrefs={hrefs} />;
}
