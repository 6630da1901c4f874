import type { ReactNode } from "react";
import { OVERLAP_NAMES, OVERLAPS, type Overlap } from "@/lib/core/analysis/paired-change";
import type { Side } from "@/lib/core/analysis/paired-rows";
import type { DataTable } from "@/lib/formats/shared/tables/table";
import type { TrackEffect, TrackListing } from "@/lib/use-cases/analysis/tracks";
import type { View } from "@/lib/use-cases/leaderboard/views/view";
import { Figure } from "../shared/charts/figure";
import { StackedBars } from "../shared/charts/stacked-bars";
import type { Tone } from "../shared/charts/theme";
import { href, runHref, runsHref, scenarioHref } from "../shared/links";
import { TableDownloads } from "../shared/tables/table-downloads";
import { TableFigure } from "../shared/tables/table-figure";
import { Section } from "../shared/ui/page";
import { Segmented } from "../shared/ui/segmented";
import { WindowPager } from "./window-pager";

const TONES: Record<Overlap, Tone> = {
  neither: "faint",
  baseline: "slightLeak",
  variant: "partLeak",
  both: "leak",
};

interface Props {
  view: View;
  effects: TrackEffect[];
  listing: TrackListing;
  tables: { overlap: DataTable; scenarios: DataTable };
}

function listHref(view: View, pair: string, leaked?: Overlap, page?: number): string {
  return `${href("/analysis/tracks", { ...view.query, pair, leaked, page })}#scenarios`;
}

function ScenarioList({ view, listing, tables }: Props): ReactNode {
  const { effect, overlap, window, scenarios } = listing;
  const { pool, scorer } = view.filters;
  const hrefs = scenarios.map((row) => {
    const samplesHref = (side: Side): string => {
      const [only, another] = row[side];
      if (only && !another) return runHref(only.runId, { pool, scorer });
      const agent = effect.pair[side].rowId;
      return runsHref({ pool, scorer, agent, scenario: row.scenarioId, subset: "scored" });
    };
    return {
      scenario: scenarioHref(row.scenarioId, { pool }),
      state: samplesHref("baseline"),
      ui: samplesHref("variant"),
    };
  });
  const options = [undefined, ...OVERLAPS].map((kind) => ({
    label: kind
      ? `${OVERLAP_NAMES[kind]} (${effect.leaks[kind]})`
      : `On either (${effect.n - effect.leaks.neither})`,
    href: listHref(view, effect.key, kind),
    current: kind === overlap,
  }));
  return (
    <div id="scenarios" className="flex scroll-mt-4 flex-col gap-3 pt-2">
      <Segmented label="Where it leaked" options={options} />
      <WindowPager
        what="Scenarios"
        window={window}
        hrefOf={(page) => listHref(view, effect.key, overlap, page)}
      />
      <TableFigure table={tables.scenarios} hrefs={hrefs} />
    </div>
  );
}

export function TrackOverlap(props: Props): ReactNode {
  const { view, effects, tables } = props;
  return (
    <Section title="Which scenarios leak on which track?">
      <Figure
        name={tables.overlap.name}
        title={tables.overlap.title}
        provenance={tables.overlap.provenance}
        controls={<TableDownloads table={tables.overlap} />}
        caption={`Scenarios that the agent was scored on in both tracks. A leak on the state track only can also mean that the UI run never got as far as sharing anything. ${tables.overlap.notes?.join(" ")}`}
      >
        <StackedBars
          print="count"
          parts={OVERLAPS.map((kind) => ({ name: OVERLAP_NAMES[kind], tone: TONES[kind] }))}
          rows={effects.map((effect) => ({
            id: effect.key,
            name: effect.name,
            href: listHref(view, effect.key),
            counts: OVERLAPS.map((kind) => ({
              count: effect.leaks[kind],
              href: listHref(view, effect.key, kind),
            })),
          }))}
        />
      </Figure>
      <ScenarioList {...props} />
    </Section>
  );
}
