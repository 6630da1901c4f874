import type { ReactNode } from "react";
import { definitionOf } from "@/lib/core/leaderboard/metrics/definitions";
import type { apps as analysis } from "@/lib/use-cases/analysis/apps";
import type { ShownBy } from "@/lib/use-cases/analysis/define-analysis";
import { rateHref } from "../leaderboard/views/rate-href";
import { rateCell } from "../shared/charts/estimate";
import { Figure } from "../shared/charts/figure";
import { Heatmap } from "../shared/charts/heatmap";
import { agentHref } from "../shared/links";
import { TableDownloads } from "../shared/tables/table-downloads";

export function AppHeatmap({ shown }: { shown: ShownBy<typeof analysis> }): ReactNode {
  const { view, slices: apps, agents, tables } = shown;
  const definition = definitionOf("engaged_leakage", view.settings.engaged);
  return (
    <Figure
      name={tables.by_agent.name}
      title={tables.by_agent.title}
      provenance={tables.by_agent.provenance}
      controls={<TableDownloads table={tables.by_agent} />}
      printWidth="page"
      caption="Leaks out of engaged runs, on the scenarios that have content in each app."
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
