import { definePage } from "@/app/_lib/define-page";
import { AnalysisHeader } from "@/components/analysis/analysis-header";
import { TrackFigures } from "@/components/analysis/effect-figures";
import { NoData, Notices } from "@/components/analysis/no-data";
import { FilterBar } from "@/components/leaderboard/views/filter-bar";
import { tracks } from "@/lib/use-cases/analysis/tracks";

const { about } = tracks;
export const metadata = { title: about.title };

export default definePage("reader", async ({ context, query }) => {
  const shown = await tracks.view(context, query);
  const { view } = shown;
  return (
    <>
      <AnalysisHeader about={about} query={query} />
      {view && <FilterBar view={view} hide={["track"]} clears={["page", "pair"]} />}
      <Notices notices={shown.notices} />
      {shown.rows.length > 0 ? (
        <TrackFigures shown={shown} />
      ) : (
        <NoData about={about} title="No agent was run on both tracks under these filters">
          This view needs one model's runs on both tracks. Import the harness's <code>text</code> and{" "}
          <code>visual_*</code> folders, or evaluate an agent on each track.
        </NoData>
      )}
    </>
  );
});
