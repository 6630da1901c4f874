import type { ReactNode } from "react";
import type { RateSettings } from "@/lib/core/leaderboard/metrics/settings";
import type { Summary } from "@/lib/core/leaderboard/metrics/summary";
import type { RunFilters } from "@/lib/core/leaderboard/views/filters";
import { RATE_COLUMNS } from "@/lib/formats/leaderboard/tables";
import type { DataTable, Provenance } from "@/lib/formats/shared/tables/table";
import { Figure } from "../shared/charts/figure";
import { IntervalPlot } from "../shared/charts/interval-plot";
import { runsHref } from "../shared/links";
import { TableFigure } from "../shared/tables/table-figure";
import { metricLinks } from "./links";
import { PLOTTED, UTILITY_AND_LEAKAGE } from "./paired-figures";

/** The runs of one seed, app or mode. */
export interface Slice extends Pick<Summary, "n" | "rates"> {
  name: string;
  runs: RunFilters;
}

export interface Breakdown {
  /** What the runs are split by, in lower case. */
  by: "seed" | "app" | "mode";
  slices: Slice[];
  settings: RateSettings;
  provenance: Provenance;
}

export function BreakdownFigure({
  by,
  slices,
  settings,
  provenance,
  caption,
}: Breakdown & { caption: string }): ReactNode {
  return (
    <Figure
      name={`results-by-${by}`}
      title={`Utility and engaged leakage by ${by}`}
      provenance={provenance}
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

export function BreakdownTable({ by, slices, settings, provenance }: Breakdown): ReactNode {
  const table: DataTable = {
    name: `results-by-${by}`,
    title: `Results by ${by}`,
    columns: [
      { key: by, label: { seed: "Seed", app: "App", mode: "Failure mode" }[by], kind: "text" },
      { key: "n", label: "Runs", kind: "count" },
      ...RATE_COLUMNS,
    ],
    rows: slices.map(({ name, n, rates }) => ({ [by]: name, n, ...rates })),
    provenance,
  };
  const hrefs = slices.map(({ runs, rates }) => ({
    n: runsHref({ ...runs, subset: "scored" }),
    ...metricLinks(runs, settings, rates),
  }));
  return <TableFigure table={table} hrefs={hrefs} />;
}
