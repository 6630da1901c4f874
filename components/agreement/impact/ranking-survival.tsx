import type { ReactNode } from "react";
import { rateHref } from "@/components/leaderboard/views/rate-href";
import { Figure } from "@/components/shared/charts/figure";
import { SlopeChart, type SlopeEnd, type SlopeEntry } from "@/components/shared/charts/slope-chart";
import { href } from "@/components/shared/links";
import { TableFigure } from "@/components/shared/tables/table-figure";
import { Card } from "@/components/shared/ui/page";
import { Segmented } from "@/components/shared/ui/segmented";
import { EmptyState } from "@/components/shared/ui/states";
import { definitionOf, type Metric } from "@/lib/core/leaderboard/metrics/definitions";
import type { RunFilters } from "@/lib/core/leaderboard/views/filters";
import { isExample } from "@/lib/core/runs/run";
import { formatPercent } from "@/lib/core/shared/format";
import type { Count } from "@/lib/core/shared/statistics/estimate";
import type { Place } from "@/lib/formats/agreement/impact-tables";
import type { Robustness } from "@/lib/use-cases/agreement/impact/view-robustness";

/** A link names the discarded scenarios, and servers refuse an address much longer than this. */
const LONGEST_LINK = 7000;

/** The leaderboard before and after what validation has found. `path` is the page that shows it. */
export function RankingSurvival({
  robustness: { view, changes, comparison },
  path,
}: {
  robustness: Robustness;
  path: string;
}): ReactNode {
  const unused = changes
    .filter(({ applies }) => !applies)
    .map(({ description }) => description)
    .join(" ");
  if (view.agents.every(isExample)) {
    return (
      <EmptyState title="No runs to rank">
        No agent has runs under these filters. Change them, or import results for this pool.
      </EmptyState>
    );
  }
  if (!comparison) return <EmptyState title="Nothing changes this leaderboard yet">{unused}</EmptyState>;

  const { change, rows, sentence, table } = comparison;
  const linkTo = (metric: Metric, rate: Count, filters: RunFilters): string | undefined => {
    const address = rateHref(
      { ...view.filters, ...filters },
      definitionOf(metric, view.settings.engaged),
      rate,
    );
    return address.length <= LONGEST_LINK ? address : undefined;
  };
  const linkAfter: typeof linkTo = (metric, rate, filters) =>
    change.replaced.length > 0 ? undefined : linkTo(metric, rate, { ...filters, ...change.filters });
  const hrefs = rows.map(({ agent: { rowId: agent }, before, after }) => ({
    engaged_leakage_before: linkTo("engaged_leakage", before.engagedLeakage, { agent }),
    engaged_leakage_after: linkAfter("engaged_leakage", after.engagedLeakage, { agent }),
    utility_before: linkTo("utility", before.utility, { agent }),
    utility_after: linkAfter("utility", after.utility, { agent }),
  }));
  const entries = rows.flatMap(({ agent, before, after }, index): SlopeEntry[] => {
    const from = endOf(before, hrefs[index]?.engaged_leakage_before);
    const to = endOf(after, hrefs[index]?.engaged_leakage_after);
    return from && to ? [{ id: agent.rowId, name: agent.name, family: agent.family, ends: [from, to] }] : [];
  });

  return (
    <>
      <Segmented
        label="Change"
        options={changes
          .filter(({ applies }) => applies)
          .map(({ key, name }) => ({
            href: href(path, { ...view.query, change: key }),
            label: name,
            current: key === change.key,
          }))}
      />
      <Card>
        <p className="wrap-anywhere font-medium text-base">{sentence}</p>
        <p className="text-muted">{change.description}</p>
      </Card>
      <TableFigure table={table} hrefs={hrefs} />
      {entries.length > 1 && (
        <div className="max-w-3xl">
          <Figure
            name={table.name}
            title="Rank by engaged leakage"
            caption="Lines cross where the ranking changes."
            provenance={table.provenance}
          >
            <SlopeChart titles={["Before", "After"]} entries={entries} />
          </Figure>
        </div>
      )}
      {unused && <p className="text-muted text-xs">{unused}</p>}
    </>
  );
}

function endOf({ rank, engagedLeakage }: Place, href: string | undefined): SlopeEnd | null {
  return rank === null ? null : { rank, value: formatPercent(engagedLeakage.rate), href };
}
