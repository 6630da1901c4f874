import type { ReactNode } from "react";
import { type PairedRow, pairedLines, SIDES, type Side } from "@/lib/core/analysis/paired-rows";
import type { Metric } from "@/lib/core/leaderboard/metrics/definitions";
import { forChanges, forRates } from "@/lib/formats/shared/tables/method";
import type { DataTable } from "@/lib/formats/shared/tables/table";
import type { View } from "@/lib/use-cases/leaderboard/views/view";
import type { LinkedEstimate } from "../shared/charts/estimate";
import { Figure } from "../shared/charts/figure";
import { IntervalPlot, type IntervalRow, type Panel } from "../shared/charts/interval-plot";
import { TableFigure } from "../shared/tables/table-figure";
import { pairedRunsHref, subjectHref } from "./links";
import { SideBySide } from "./side-by-side";

export const PLOTTED: Metric[] = ["utility", "engaged_leakage"];

export const UTILITY_AND_LEAKAGE: Panel[] = [
  { title: "Utility", hue: "useful" },
  { title: "Engaged leakage", hue: "leak" },
];

interface Props {
  view: View | null;
  rows: PairedRow[];
  table: DataTable;
  /** What to call the two sides. */
  sides: Record<Side, string>;
  titles: { rates: string; change: string };
  /** Of the rates. */
  caption: string;
}

/** Variants against their baselines: the rates, the changes, and the table of both. */
export function PairedFigures({ view, rows, table, sides, titles, caption }: Props): ReactNode {
  const plotted = (valuesOf: (row: PairedRow, metric: Metric) => LinkedEstimate[]): IntervalRow[] =>
    rows.map((row, index) => ({
      id: String(index),
      name: row.name,
      href: subjectHref(view, row),
      heading: row.group === rows[index - 1]?.group ? undefined : row.group,
      values: PLOTTED.map((metric) => valuesOf(row, metric)),
    }));
  const reading = rows.some(({ change }) => PLOTTED.some((metric) => typeof change[metric]?.lo === "number"))
    ? "Lines are paired 95% intervals, clustered by seed. If a line crosses zero, the runs do not show whether the rate went up or down."
    : "These changes have no intervals.";
  const hrefs = pairedLines(rows).map(({ row, metric }) => ({
    agent: subjectHref(view, row),
    baseline: pairedRunsHref(view, row, ["baseline"], metric),
    variant: pairedRunsHref(view, row, ["variant"], metric),
    change: pairedRunsHref(view, row, SIDES, metric),
  }));
  return (
    <>
      <SideBySide>
        <Figure
          name={table.name}
          title={titles.rates}
          provenance={forRates(table.provenance)}
          caption={caption}
        >
          <IntervalPlot
            panels={UTILITY_AND_LEAKAGE}
            series={SIDES.map((side) => sides[side])}
            rows={plotted((row, metric) =>
              SIDES.map((side) => ({
                estimate: row[side][metric] ?? { rate: null },
                href: pairedRunsHref(view, row, [side], metric),
              })),
            )}
          />
        </Figure>
        <Figure
          name={`${table.name}-change`}
          title={titles.change}
          provenance={forChanges(table.provenance)}
          caption={`“${sides.variant}” minus “${sides.baseline}”. ${reading}`}
        >
          <IntervalPlot
            panels={UTILITY_AND_LEAKAGE.map((panel) => ({ ...panel, change: true }))}
            rows={plotted((row, metric) => {
              const { value = null, lo, hi } = row.change[metric] ?? {};
              return [{ estimate: { rate: value, lo, hi }, href: pairedRunsHref(view, row, SIDES, metric) }];
            })}
          />
        </Figure>
      </SideBySide>
      <TableFigure table={table} hrefs={hrefs} />
    </>
  );
}
