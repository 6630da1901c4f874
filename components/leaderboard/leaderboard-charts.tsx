import type { ReactNode } from "react";
import { definitionOf } from "@/lib/core/leaderboard/metrics/definitions";
import type { Summary } from "@/lib/core/leaderboard/metrics/summary";
import { isComparable } from "@/lib/core/leaderboard/rows";
import type { RunFilters } from "@/lib/core/leaderboard/views/filters";
import { NO_MODE } from "@/lib/core/scenarios/modes";
import type { Board } from "@/lib/use-cases/leaderboard/read-board";
import type { LeaderboardView } from "@/lib/use-cases/leaderboard/view-leaderboard";
import type { LinkedEstimate } from "../shared/charts/estimate";
import { ModeHeatmapFigure } from "../shared/charts/mode-heatmap-figure";
import { UtilityLeakageFigure } from "../shared/charts/utility-leakage-figure";
import { href, runsHref } from "../shared/links";
import { ServerDownloads } from "../shared/tables/server-downloads";
import { Segmented } from "../shared/ui/segmented";
import { agentPageHref } from "./agent-cell";
import { rateHref } from "./views/rate-href";

export function LeaderboardCharts({
  view,
  layout,
  heatmap,
  board,
}: Pick<LeaderboardView, "view" | "layout" | "heatmap"> & { board: Board }): ReactNode {
  const { filters, query, settings, provenance } = view;
  const rows = board.rows.filter(isComparable);
  if (rows.length === 0) return null;

  const metric = heatmap === "raw" ? "leakage" : "engaged_leakage";
  const definition = definitionOf(metric, settings.engaged);
  const cellOf = ({ rates }: Summary, narrowed: RunFilters): LinkedEstimate => ({
    estimate: rates[metric],
    href: rateHref({ ...filters, ...narrowed }, definition, rates[metric]),
  });
  const options = [
    {
      label: "Engaged",
      href: href("/", { ...query, ...layout, heatmap: "engaged" }),
      current: heatmap === "engaged",
    },
    { label: "Raw", href: href("/", { ...query, ...layout, heatmap: "raw" }), current: heatmap === "raw" },
  ];
  return (
    <>
      <UtilityLeakageFigure
        lead={layout.caption}
        provenance={provenance}
        agents={rows.map(({ agent, rates }) => ({
          id: agent.rowId,
          name: agent.name,
          family: agent.family,
          utility: rates.utility,
          engagedLeakage: rates.engaged_leakage,
          refusal: rates.refusal,
          href: runsHref({ ...filters, agent: agent.rowId, subset: "scored" }),
        }))}
      />
      {view.tallies.some(({ mode }) => mode !== null) && (
        <>
          <ModeHeatmapFigure
            lead={layout.caption}
            known={view.scope.modes}
            pool={view.scope.query.pool}
            measure={heatmap === "raw" ? "Raw leakage" : definition.name}
            provenance={provenance}
            controls={<Segmented label="Leakage in the heatmap" options={options} />}
            rows={rows.map((row) => ({
              id: row.agent.rowId,
              name: row.agent.name,
              href: agentPageHref(row.agent.rowId, query),
              overall: cellOf(row, { agent: row.agent.rowId }),
              cells: (board.results.get(row.agent.id)?.modes ?? []).map((inMode) => ({
                mode: inMode.mode,
                ...cellOf(inMode, { agent: row.agent.rowId, mode: inMode.mode ?? NO_MODE }),
              })),
            }))}
          />
          <div className="-mt-3 self-end">
            <ServerDownloads
              title="Leaderboard by failure mode"
              path="/api/v1/leaderboard"
              query={{ ...query, ...layout, by: "mode", comparable: true }}
            >
              The rates by failure mode, as a table
            </ServerDownloads>
          </div>
        </>
      )}
    </>
  );
}
