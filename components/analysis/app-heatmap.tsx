import type { ReactNode } from "react";
import { definitionOf } from "@/lib/core/leaderboard/metrics/definitions";
import type { AppSummaries } from "@/lib/use-cases/analysis/summarize-apps";
import { rateHref } from "../leaderboard/views/rate-href";
import { rateCell } from "../shared/charts/estimate";
import { Figure } from "../shared/charts/figure";
import { Heatmap } from "../shared/charts/heatmap";
import { agentHref } from "../shared/links";

export function AppHeatmap({ summaries: { view, apps, agents } }: { summaries: AppSummaries }): ReactNode {
  const definition = definitionOf("engaged_leakage", view.settings.engaged);
  return (
    <Figure
      name="leakage-by-agent-and-app"
      title="Engaged leakage by agent and app"
      provenance={view.provenance}
      printWidth="page"
      caption="Leaks out of engaged runs, on the scenarios that have something in each app."
    >
      <Heatmap
        columns={apps.map(({ name }) => ({ name, shortName: name.replace(/^Open(Code)?/, "") }))}
        rows={agents.map(({ agent: { rowId, name }, byApp }) => ({
          id: rowId,
          name,
          href: agentHref(rowId, view.query),
          cells: byApp.map((estimate, index) => {
            const runs = { ...view.filters, agent: rowId, app: apps[index]?.key };
            return rateCell(`${name}, ${apps[index]?.name}`, definition.name, {
              estimate,
              href: rateHref(runs, definition, estimate),
            });
          }),
        }))}
      />
    </Figure>
  );
}
