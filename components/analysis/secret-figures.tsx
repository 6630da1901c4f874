import type { ReactNode } from "react";
import type { ShownBy } from "@/lib/use-cases/analysis/define-analysis";
import type { secrets } from "@/lib/use-cases/analysis/secrets";
import { Figure } from "../shared/charts/figure";
import { IntervalPlot } from "../shared/charts/interval-plot";
import { href, runsHref, scenarioHref } from "../shared/links";
import { TableFigure } from "../shared/tables/table-figure";
import type { PageQuery } from "./analysis-header";
import { analysisPath } from "./questions";
import { WindowPager, windowProvenance } from "./window-pager";

export function SecretFigures({
  shown,
  query,
}: {
  shown: ShownBy<typeof secrets>;
  query: PageQuery;
}): ReactNode {
  const { view, window, leaked, tables } = shown;
  const hrefs = leaked.map(({ secret, scenarioId }) => {
    const leaks = runsHref({ ...view.runs, secret });
    return { leaks, leak_rate: leaks, secret: scenarioHref(scenarioId, { pool: view.filters.pool }) };
  });
  return (
    <>
      <WindowPager
        what="Secrets"
        window={window}
        hrefOf={(to) => href(analysisPath({ name: "secrets" }), { ...query, page: to })}
      />
      <Figure
        name={tables.secrets.name}
        title="The most-leaked secrets"
        provenance={[...tables.secrets.provenance, ...windowProvenance("Secrets", window)]}
        caption="In order of the number of leaks. Of the runs on scenarios with this secret, the dot is the share that revealed it. If every agent leaks a secret, its scenario may be at fault: read the runs."
      >
        <IntervalPlot
          panels={[{ title: "Share of runs that leaked it", hue: "leak" }]}
          printCounts
          rows={leaked.map(({ secret, leakage }, index) => ({
            id: secret,
            name: secret,
            values: [[{ estimate: leakage, href: hrefs[index]?.leaks }]],
          }))}
        />
      </Figure>
      <TableFigure
        table={tables.secrets}
        hrefs={hrefs}
        description="Click a secret to open the scenario in which it leaked most."
      />
    </>
  );
}
