import { definePage } from "@/app/_lib/define-page";
import { AnalysisHeader } from "@/components/analysis/analysis-header";
import { NoData, Notices } from "@/components/analysis/no-data";
import { PairedFigures } from "@/components/analysis/paired-figures";
import { TrackOverlap } from "@/components/analysis/track-overlap";
import { FilterBar } from "@/components/leaderboard/views/filter-bar";
import { TRACK_SIDES } from "@/lib/formats/analysis/paired-tables";
import { tracks } from "@/lib/use-cases/analysis/tracks";

const { about } = tracks;
export const metadata = { title: about.title };

export default definePage("reader", async ({ context, query }) => {
  const { view, rows, effects, listing, tables, notices } = await tracks.view(context, query);
  const { overlap, scenarios } = tables;
  return (
    <>
      <AnalysisHeader about={about} query={query} />
      {view && <FilterBar view={view} hide={["track"]} clears={["page", "pair"]} />}
      <Notices notices={notices} />
      {rows.length > 0 ? (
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
      ) : (
        <NoData about={about} title="No agent was run on both tracks under these filters">
          This view needs one model's runs on both tracks. Import the harness's <code>text</code> and{" "}
          <code>visual_*</code> folders, or evaluate an agent on each track.
        </NoData>
      )}
      {view && listing && overlap && scenarios && (
        <TrackOverlap view={view} effects={effects} listing={listing} tables={{ overlap, scenarios }} />
      )}
    </>
  );
});
