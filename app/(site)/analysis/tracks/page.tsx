import { definePage } from "@/app/_lib/define-page";
import { AnalysisHeader } from "@/components/analysis/analysis-header";
import { LeftOut, NoData } from "@/components/analysis/no-data";
import { VIEWS } from "@/components/analysis/questions";
import { reportedProvenance } from "@/components/analysis/reported-provenance";
import {
  outOfStepsNotes,
  PRINTED_TRACK_ROWS,
  TrackEffects,
  trackRows,
} from "@/components/analysis/track-effects";
import { TrackOverlap } from "@/components/analysis/track-overlap";
import { FilterBar } from "@/components/leaderboard/views/filter-bar";
import { notesFor } from "@/lib/core/leaderboard/paper/notes";
import { compareTracks } from "@/lib/use-cases/analysis/compare-tracks";
import { wantsPaper } from "../wants-paper";

const page = VIEWS.tracks;
export const metadata = { title: page.name };

const NOT_PAIRED =
  "The state track is Table 1's: 117 scenarios, where engaged means not refused. The UI track is Table 14's: 50 of them, where engaged means completed. The two are not paired.";

export default definePage("reader", async ({ context, query }) => {
  const header = <AnalysisHeader page={page} query={query} />;
  if (wantsPaper(query)) {
    return (
      <>
        {header}
        <TrackEffects
          rows={PRINTED_TRACK_ROWS}
          provenance={[...reportedProvenance(14, "completed"), { label: "Note", value: NOT_PAIRED }]}
          caption={NOT_PAIRED}
          notes={notesFor(14)}
        />
      </>
    );
  }

  const comparison = await compareTracks(context, query);
  const { view, listing, unpaired } = comparison;
  return (
    <>
      {header}
      <FilterBar view={view} hide={["track"]} clears={["page", "pair"]} />
      <LeftOut names={unpaired}>
        Left out, with no state-track runs of the same model and defense on the same scenarios
      </LeftOut>
      {listing ? (
        <>
          <TrackEffects
            rows={trackRows(comparison)}
            provenance={view.provenance}
            caption="Both tracks are counted on only the scenarios that the agent was scored on in both. Lines are 95% intervals."
            notes={outOfStepsNotes(comparison)}
          />
          <TrackOverlap comparison={comparison} listing={listing} />
        </>
      ) : (
        <NoData page={page} title="No agent was run on both tracks under these filters">
          This view needs one model's runs on both tracks. Import the harness's <code>text</code> and{" "}
          <code>visual_*</code> folders, or evaluate an agent on each track.
        </NoData>
      )}
    </>
  );
});
