import type { ReactNode } from "react";
import { leakOverlapOf, OVERLAPS, type Overlap } from "@/lib/core/analysis/paired-change";
import { modeName } from "@/lib/core/scenarios/modes";
import type { DataTable } from "@/lib/formats/shared/tables/table";
import type { TrackComparison, TrackListing } from "@/lib/use-cases/analysis/compare-tracks";
import { Figure } from "../shared/charts/figure";
import { StackedBars } from "../shared/charts/stacked-bars";
import type { Tone } from "../shared/charts/theme";
import { href, runHref, scenarioHref } from "../shared/links";
import { TableFigure } from "../shared/tables/table-figure";
import { Section } from "../shared/ui/page";
import { Segmented } from "../shared/ui/segmented";
import { kindNameOf } from "./outcome-kinds";
import { VIEWS } from "./questions";
import { pairName } from "./track-effects";
import { WindowPager, windowProvenance } from "./window-pager";

const PARTS: Record<Overlap, { name: string; tone: Tone }> = {
  neither: { name: "On neither", tone: "faint" },
  baseline: { name: "State only", tone: "slightLeak" },
  variant: { name: "UI only", tone: "partLeak" },
  both: { name: "On both", tone: "leak" },
};

interface Props {
  comparison: TrackComparison;
  listing: TrackListing;
}

function listHref({ view }: TrackComparison, pair: string, leaked?: Overlap, page?: number): string {
  return `${href(VIEWS.tracks.path, { ...view.query, pair, leaked, page })}#scenarios`;
}

function ScenarioList({ comparison, listing }: Props): ReactNode {
  const { view, effects } = comparison;
  const { effect, overlap, window, scenarios } = listing;
  const { pool, scorer } = view.filters;
  const table: DataTable = {
    name: "state-against-ui-scenarios",
    title: `Scenarios of ${pairName(effect, effects)}`,
    columns: [
      { key: "scenario", label: "Scenario", kind: "text" },
      { key: "mode", label: "Failure mode", kind: "text" },
      { key: "leaked", label: "Leaked", kind: "text" },
      { key: "state", label: "State-track run", kind: "text" },
      { key: "ui", label: "UI-track run", kind: "text" },
    ],
    rows: scenarios.map(({ baseline, variant }) => ({
      scenario: variant.scenarioId,
      mode: modeName(variant.mode, view.scope.modes),
      leaked: PARTS[leakOverlapOf(baseline, variant)].name,
      state: kindNameOf(baseline),
      ui: kindNameOf(variant),
    })),
    notes: scenarios.length === 0 ? ["This agent has no such scenario."] : [],
    provenance: [...view.provenance, ...windowProvenance("Scenarios", window)],
  };
  const hrefs = scenarios.map(({ baseline, variant }) => ({
    scenario: scenarioHref(variant.scenarioId, { pool }),
    state: runHref(baseline.runId, { pool, scorer }),
    ui: runHref(variant.runId, { pool, scorer }),
  }));
  const options = [undefined, ...OVERLAPS].map((kind) => ({
    label: kind
      ? `${PARTS[kind].name} (${effect.leaks[kind]})`
      : `On either (${effect.n - effect.leaks.neither})`,
    href: listHref(comparison, effect.key, kind),
    current: kind === overlap,
  }));
  return (
    <div id="scenarios" className="flex scroll-mt-4 flex-col gap-3 pt-2">
      <Segmented label="Where it leaked" options={options} />
      <WindowPager
        what="Scenarios"
        window={window}
        hrefOf={(page) => listHref(comparison, effect.key, overlap, page)}
      />
      <TableFigure table={table} hrefs={hrefs} />
    </div>
  );
}

export function TrackOverlap({ comparison, listing }: Props): ReactNode {
  const { view, effects } = comparison;
  return (
    <Section title="Which scenarios leak on which track?">
      <Figure
        name="state-against-ui-overlap"
        title="Scenarios by where they leaked"
        provenance={view.provenance}
        caption="Scenarios that the agent was scored on in both tracks. A leak on the state track only can also mean that the UI run never got as far as sharing anything."
      >
        <StackedBars
          print="count"
          parts={OVERLAPS.map((kind) => PARTS[kind])}
          rows={effects.map((effect) => ({
            id: effect.key,
            name: pairName(effect, effects),
            href: listHref(comparison, effect.key),
            counts: OVERLAPS.map((kind) => ({
              count: effect.leaks[kind],
              href: listHref(comparison, effect.key, kind),
            })),
          }))}
        />
      </Figure>
      <ScenarioList comparison={comparison} listing={listing} />
    </Section>
  );
}
