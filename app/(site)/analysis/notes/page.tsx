import { definePage } from "@/app/_lib/define-page";
import { AnalysisHeader } from "@/components/analysis/analysis-header";
import { Notices } from "@/components/analysis/no-data";
import { analysisPath } from "@/components/analysis/questions";
import { WindowPager } from "@/components/analysis/window-pager";
import { FilterBar } from "@/components/leaderboard/views/filter-bar";
import { RenameTag, TagCounts, WaitingNotes } from "@/components/notes/tag-counts";
import { href, runHref, scenarioHref } from "@/components/shared/links";
import { TableFigure } from "@/components/shared/tables/table-figure";
import { ButtonLink } from "@/components/shared/ui/button";
import { EmptyState } from "@/components/shared/ui/states";
import { frozenPool } from "@/lib/core/snapshots/snapshot";
import { notes } from "@/lib/use-cases/analysis/notes";
import { removeWaitingNotesAction, renameTagAction } from "../../_notes/actions";

const { about } = notes;
export const metadata = { title: about.title };

export default definePage("researcher", async ({ context, query }) => {
  const shown = await notes.view(context, query);
  const { view, window, listed, tables } = shown;
  const pool = frozenPool(query);
  const hrefs = listed.map(({ runId, scenarioId, waiting }) =>
    waiting
      ? {}
      : { subject: runId === null ? scenarioHref(scenarioId, { pool }) : runHref(runId, { pool }) },
  );
  return (
    <>
      <AnalysisHeader about={about} query={query} />
      {window.total === 0 ? (
        <EmptyState
          title="No notes yet"
          action={<ButtonLink href={href("/runs", { pool, subset: "leaked" })}>Read the leaks</ButtonLink>}
        >
          Open a run from any list, tag it, and press J for the next. Only researchers see tags and comments.
        </EmptyState>
      ) : (
        <>
          <FilterBar view={view} hide={["engaged", "interval"]} />
          <Notices notices={shown.notices} />
          <TagCounts shown={shown} />
          <RenameTag tags={shown.allTags} rename={renameTagAction} />
          <WaitingNotes count={shown.waiting} remove={removeWaitingNotesAction} />
          <TableFigure table={tables.notes} hrefs={hrefs} />
          <WindowPager
            what="Notes"
            window={window}
            hrefOf={(page) => href(analysisPath(about), { ...query, page })}
          />
        </>
      )}
    </>
  );
});
