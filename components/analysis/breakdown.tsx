import type { ReactNode } from "react";
import type { RateSettings } from "@/lib/core/leaderboard/metrics/settings";
import type { RunFilters } from "@/lib/core/leaderboard/views/filters";
import type { Slice } from "@/lib/formats/analysis/where-tables";
import type { DataTable, Provenance } from "@/lib/formats/shared/tables/table";
import { Figure } from "../shared/charts/figure";
import { IntervalPlot } from "../shared/charts/interval-plot";
import { runsHref } from "../shared/links";
import { TableFigure } from "../shared/tables/table-figure";
import { metricLinks } from "./links";
import { PLOTTED, UTILITY_AND_LEAKAGE } from "./paired-figures";

export interface Breakdown {
  /** From `breakdownTable`, on the same slices. */
  table: DataTable;
  slices: (Slice & { runs: RunFilters })[];
  settings: RateSettings;
}

/** `part` says which page of the slices is drawn. */
export function BreakdownFigure({
  table,
  slices,
  settings,
  caption,
  part = [],
}: Breakdown & { caption: string; part?: Provenance }): ReactNode {
  return (
    <Figure
      name={table.name}
      title={`Utility and engaged leakage by ${table.columns[0]?.key}`}
      provenance={[...table.provenance, ...part]}
      caption={caption}
    >
      <IntervalPlot
        panels={UTILITY_AND_LEAKAGE}
        rows={slices.map(({ name, rates, runs }) => {
          const links = metricLinks(runs, settings, rates);
          return {
            id: name,
            name,
            values: PLOTTED.map((metric) => [{ estimate: rates[metric], href: links[metric] }]),
          };
        })}
      />
    </Figure>
  );
}

export function BreakdownTable({ table, slices, settings }: Breakdown): ReactNode {
  const hrefs = slices.map(({ runs, rates }) => ({
    n: runsHref({ ...runs, subset: "scored" }),
    ...metricLinks(runs, settings, rates),
  }));
  return <TableFigure table={table} hrefs={hrefs} />;
}
