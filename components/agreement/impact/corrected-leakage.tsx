import type { ReactNode } from "react";
import { rateHref } from "@/components/leaderboard/views/rate-href";
import { Figure } from "@/components/shared/charts/figure";
import { IntervalPlot } from "@/components/shared/charts/interval-plot";
import { href } from "@/components/shared/links";
import { TableFigure } from "@/components/shared/tables/table-figure";
import { Notice } from "@/components/shared/ui/notice";
import { EmptyState } from "@/components/shared/ui/states";
import { definitionOf } from "@/lib/core/leaderboard/metrics/definitions";
import type { ResultFilters } from "@/lib/core/leaderboard/views/filters";
import type { Correction } from "@/lib/use-cases/agreement/impact/correct-leakage";

interface Props {
  campaignId: number;
  correction: Correction;
  /** Those of the view, with the scorer that is corrected. */
  filters: ResultFilters;
}

export function CorrectedLeakage({ campaignId, correction, filters }: Props): ReactNode {
  if ("unavailable" in correction)
    return <EmptyState title="No corrected rates">{correction.unavailable}</EmptyState>;
  const { agents, table, without, warnings } = correction;
  const hrefs = agents.map(({ agent: { rowId: agent }, machine, engagedLeakage }) => ({
    engaged_leakage: rateHref(
      { ...filters, agent, without },
      definitionOf("engaged_leakage"),
      machine.engaged_leakage,
    ),
    corrected_engaged_leakage:
      engagedLeakage.value === null
        ? undefined
        : `${href(`/campaigns/${campaignId}/audit`, { scorer: filters.scorer, mode: filters.mode, agent })}#errors`,
  }));
  const rows = agents.flatMap(({ agent, machine, engagedLeakage: { value: rate, lo, hi } }, index) => {
    const values = [
      { estimate: machine.engaged_leakage, href: hrefs[index]?.engaged_leakage },
      { estimate: { rate, lo, hi }, href: hrefs[index]?.corrected_engaged_leakage },
    ];
    return rate === null ? [] : [{ id: agent.rowId, name: agent.name, values: [values] }];
  });
  return (
    <>
      {without.length > 0 && <Notice kind="warning">{warnings[0]}</Notice>}
      <TableFigure table={table} hrefs={hrefs} />
      {rows.length > 0 && (
        <div className="max-w-3xl">
          <Figure
            name={table.name}
            title="As scored, and as the raters would score it"
            caption="Lines are 95% intervals. More labelled runs narrow the corrected one."
            provenance={table.provenance}
          >
            <IntervalPlot
              panels={[{ title: "Engaged leakage", hue: "leak" }]}
              series={["As scored", "Corrected"]}
              rows={rows}
            />
          </Figure>
        </div>
      )}
    </>
  );
}
