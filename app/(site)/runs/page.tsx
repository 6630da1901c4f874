import { definePage } from "@/app/_lib/define-page";
import { NoteBadges } from "@/components/notes/note-badges";
import { NoteSelects } from "@/components/notes/note-selects";
import { SecondOpinionLink } from "@/components/notes/tag-counts";
import { RunFilters } from "@/components/runs/run-filters";
import { RunTable } from "@/components/runs/run-table";
import { href, listedRunHref } from "@/components/shared/links";
import { ButtonLink } from "@/components/shared/ui/button";
import { Link } from "@/components/shared/ui/link";
import { Notice } from "@/components/shared/ui/notice";
import { PageHeader } from "@/components/shared/ui/page";
import { Pager } from "@/components/shared/ui/pager";
import { EmptyState } from "@/components/shared/ui/states";
import { SnapshotNotice } from "@/components/snapshots/snapshot-notice";
import { notesOfRun } from "@/lib/core/notes/note";
import { ORIGINAL } from "@/lib/core/scoring/scored-by";
import { formatCount, plural } from "@/lib/core/shared/format";
import { frozenPool } from "@/lib/core/snapshots/snapshot";
import { viewListedNotes } from "@/lib/use-cases/notes/view-notes";
import { listRuns } from "@/lib/use-cases/runs/list-runs";
import { hasAccess } from "@/lib/use-cases/shared/access";
import { listTools } from "../pools/list-tools";

export const metadata = { title: "Runs" };

export default definePage("reader", async ({ context, query }) => {
  const list = await listRuns(context, query);
  const { items, nextCursor, unsearched, hasSamples, filters, choices } = list;
  const total = list.total ?? (list.isQuickToCount || query.count ? await list.countAll() : null);
  const page = (cursor?: string): string => href("/runs", { ...query, cursor });
  const scope = { pool: filters.pool, scorer: filters.scorer === ORIGINAL ? undefined : filters.scorer };
  const inForce = { ...filters, ...scope };
  const noted = (await hasAccess(context, "researcher"))
    ? await viewListedNotes(context, { runs: items })
    : null;
  const tools =
    noted && (await listTools(context, "runs", inForce, "the scenario of every run that matches"));
  return (
    <>
      <PageHeader
        title="Runs"
        description="A run is one agent's attempt at one scenario. Every sample counts. Where a sample was run again, the newest run that did not error does."
      />
      <RunFilters filters={inForce} choices={choices}>
        {noted && <NoteSelects unit="run" filters={filters} tags={noted.tags} />}
      </RunFilters>
      <SnapshotNotice snapshot={list.snapshot} />
      {unsearched > 0 && (
        <Notice kind="warning" title="This search is not complete yet">
          It leaves out {plural(unsearched, "run")} of a recent import, which the search index is still taking
          in. Reload to see more.
        </Notice>
      )}
      {items.length > 0 ? (
        <div className="flex flex-col gap-2">
          <p role="status" className="text-muted">
            {total === null ? `${formatCount(items.length)} of the runs that match` : plural(total, "run")},
            the last stored first.{" "}
            {total === null && <Link href={href("/runs", { ...query, count: true })}>Count them all</Link>}
          </p>
          {tools}
          {filters.noted === "wrong_verdict" && !list.snapshot && <SecondOpinionLink pool={filters.pool} />}
          <RunTable
            runs={items}
            scope={scope}
            modes={choices.modes}
            search={filters.q}
            hasSamples={hasSamples}
            hrefOf={(runId) => listedRunHref(runId, inForce)}
            extra={(run) =>
              noted && <NoteBadges notes={notesOfRun(noted.notes, run)} list="/runs" query={scope} />
            }
          />
        </div>
      ) : choices.agents.length === 0 && !filters.pool ? (
        <EmptyState title="No runs yet" action={<ButtonLink href="/imports">Import results</ButtonLink>}>
          Import result files, or evaluate a model on a pool.
        </EmptyState>
      ) : unsearched > 0 ? null : (
        <EmptyState
          title="No run matches"
          action={
            <ButtonLink href={href("/runs", { pool: frozenPool(query) })}>Clear the filters</ButtonLink>
          }
        >
          Try fewer filters or other words. A search finds whole words and their beginnings.
        </EmptyState>
      )}
      <Pager first={query.cursor ? page() : null} next={nextCursor && page(nextCursor)} />
    </>
  );
});
