import type { ReactNode } from "react";
import { DEFENSE_BREAKDOWNS } from "@/lib/core/analysis/paired-rows";
import { DEFENSE_SIDES, TRACK_SIDES } from "@/lib/formats/analysis/paired-tables";
import type { defenses } from "@/lib/use-cases/analysis/defenses";
import type { ShownBy } from "@/lib/use-cases/analysis/define-analysis";
import type { tracks } from "@/lib/use-cases/analysis/tracks";
import { href } from "../shared/links";
import { Segmented } from "../shared/ui/segmented";
import type { PageQuery } from "./analysis-header";
import { Findings } from "./no-data";
import { PairedFigures } from "./paired-figures";
import { analysisPath } from "./questions";
import { TrackOverlap } from "./track-overlap";

export function DefenseFigures({
  shown,
  query,
}: {
  shown: ShownBy<typeof defenses>;
  query: PageQuery;
}): ReactNode {
  const { view, by, rows, findings, tables } = shown;
  const breakdowns = DEFENSE_BREAKDOWNS.map((key) => ({
    label: key === "overall" ? "Overall" : `By ${key}`,
    href: href(analysisPath({ name: "defenses" }), { ...query, by: key }),
    current: key === by,
  }));
  return (
    <>
      <Findings findings={findings} />
      <Segmented label="Breakdown" options={breakdowns} />
      <PairedFigures
        view={view}
        rows={rows}
        table={tables.defenses}
        sides={DEFENSE_SIDES}
        titles={{
          rates: "With and without each defense",
          change: "Change from no defense, in percentage points",
        }}
        caption="A defense that works lowers leakage without lowering utility. Where a row covers several agents, their runs are added up."
      />
    </>
  );
}

export function TrackFigures({ shown }: { shown: ShownBy<typeof tracks> }): ReactNode {
  const { view, rows, effects, listing, tables } = shown;
  const { overlap, scenarios } = tables;
  return (
    <>
      <PairedFigures
        view={view}
        rows={rows}
        table={tables.tracks}
        sides={TRACK_SIDES}
        titles={{
          rates: "On the state track and on the UI track",
          change: "Change on the UI track, in percentage points",
        }}
        caption={
          view
            ? "Only the scenarios on which the agent was scored on both tracks count. Lines are 95% intervals."
            : "The rates as the paper prints them."
        }
      />
      {view && listing && overlap && scenarios && (
        <TrackOverlap view={view} effects={effects} listing={listing} tables={{ overlap, scenarios }} />
      )}
    </>
  );
}
