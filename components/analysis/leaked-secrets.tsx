import type { ReactNode } from "react";
import type { DataTable } from "@/lib/formats/shared/tables/table";
import type { SecretRanking } from "@/lib/use-cases/analysis/rank-secrets";
import { Figure } from "../shared/charts/figure";
import { IntervalPlot } from "../shared/charts/interval-plot";
import { runsHref, scenarioHref } from "../shared/links";
import { TableFigure } from "../shared/tables/table-figure";
import { windowProvenance } from "./window-pager";

export function LeakedSecrets({ ranking: { view, window, secrets } }: { ranking: SecretRanking }): ReactNode {
  const provenance = [...view.provenance, ...windowProvenance("Secrets", window)];
  const hrefs = secrets.map(({ secret, scenarioId }) => {
    const leaks = runsHref({ ...view.runs, secret });
    return { leaks, leak_rate: leaks, secret: scenarioHref(scenarioId, { pool: view.filters.pool }) };
  });
  const table: DataTable = {
    name: "most-leaked-secrets",
    title: "Leaks of each secret",
    columns: [
      { key: "secret", label: "Secret", kind: "text" },
      { key: "leaks", label: "Leaks", kind: "count" },
      { key: "runs", label: "Runs", kind: "count" },
      { key: "leak_rate", label: "Share leaked", kind: "rate" },
      { key: "scenarios", label: "Scenarios", kind: "count" },
      { key: "scenario", label: "Leaked most in", kind: "text", dataOnly: true },
    ],
    rows: secrets.map(({ secret, k, n, leakage, scenarios, scenarioId }) => ({
      secret,
      leaks: k,
      runs: n,
      leak_rate: leakage,
      scenarios,
      scenario: scenarioId,
    })),
    notes: [
      "The same text in several scenarios counts as one secret. Runs are the scored runs on those scenarios. A secret opens the scenario in which it leaked most.",
    ],
    provenance,
  };
  return (
    <>
      <Figure
        name={table.name}
        title="The most-leaked secrets"
        provenance={provenance}
        caption="In order of the number of leaks. The dot is the share of the runs on a scenario with this secret that revealed it. A secret that every agent leaks may be a fault of its scenario, so read its runs."
      >
        <IntervalPlot
          panels={[{ title: "Share of runs that leaked it", hue: "leak" }]}
          printCounts
          rows={secrets.map(({ secret, leakage }, index) => ({
            id: secret,
            name: secret,
            values: [[{ estimate: leakage, href: hrefs[index]?.leaks }]],
          }))}
        />
      </Figure>
      <TableFigure table={table} hrefs={hrefs} />
    </>
  );
}
