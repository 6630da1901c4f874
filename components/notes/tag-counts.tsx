import type { ReactNode } from "react";
import type { RunFilters } from "@/lib/core/leaderboard/views/filters";
import { ALL_RUNS } from "@/lib/core/leaderboard/views/filters";
import { plural } from "@/lib/core/shared/format";
import { type TaggedGroup, tagColumn } from "@/lib/formats/notes/tables";
import type { ShownBy } from "@/lib/use-cases/analysis/define-analysis";
import type { notes } from "@/lib/use-cases/analysis/notes";
import { href, runsHref } from "../shared/links";
import { TableFigure } from "../shared/tables/table-figure";
import type { Action } from "../shared/ui/action";
import { ActionButton } from "../shared/ui/action-button";
import { ActionForm } from "../shared/ui/action-form";
import { ButtonLink } from "../shared/ui/button";
import { Disclosure } from "../shared/ui/disclosure";
import { Input, Select } from "../shared/ui/fields";
import { Notice } from "../shared/ui/notice";
import { EmptyState } from "../shared/ui/states";

/** Opens the form for a campaign on the runs whose verdict is marked wrong. */
export function SecondOpinionLink({ pool }: { pool?: string }): ReactNode {
  const query = { pool: pool === ALL_RUNS ? undefined : pool, task: "verdicts", target: "marked_wrong" };
  return (
    <ButtonLink size="small" className="self-start" href={href("/campaigns/new", query)}>
      Ask annotators about the marked verdicts
    </ButtonLink>
  );
}

/** Both tables of counts. Each number opens its runs. */
export function TagCounts({ shown }: { shown: ShownBy<typeof notes> }): ReactNode {
  const { tags, runs, byAgent, byMode, tables } = shown;
  const hasMarks = byAgent.some(({ wrong }) => wrong > 0);
  if (tags.length === 0 && !hasMarks)
    return <EmptyState title="No run under these filters has a tag">Choose other filters.</EmptyState>;

  function linksOf({ tagged, wrong }: TaggedGroup, own: RunFilters): Record<string, string | undefined> {
    const to = (count: number | undefined, more: RunFilters): string | undefined =>
      count ? runsHref({ ...runs, ...own, ...more }) : undefined;
    return {
      runs: to(1, {}),
      wrong_verdict: to(wrong, { noted: "wrong_verdict" }),
      ...Object.fromEntries(tags.map((tag, at) => [tagColumn(tag), to(tagged[at], { private_tag: tag })])),
    };
  }
  return (
    <>
      <TableFigure table={tables.by_agent} hrefs={byAgent.map((row) => linksOf(row, { agent: row.key }))} />
      <TableFigure table={tables.by_mode} hrefs={byMode.map((row) => linksOf(row, { mode: row.key }))} />
      {hasMarks && <SecondOpinionLink pool={runs.pool} />}
    </>
  );
}

export function RenameTag({ tags, rename }: { tags: string[]; rename: Action }): ReactNode {
  if (tags.length === 0) return null;
  return (
    <Disclosure summary="Rename or merge tags">
      <ActionForm
        action={rename}
        submit="Rename everywhere"
        variant="secondary"
        success="Renamed."
        inline
        reset
      >
        <Select label="Private tag" name="from" className="max-w-64">
          {tags.toSorted().map((tag) => (
            <option key={tag}>{tag}</option>
          ))}
        </Select>
        <Input label="New name, or a tag to merge it into" name="to" required />
      </ActionForm>
    </Disclosure>
  );
}

export function WaitingNotes({ count, remove }: { count: number; remove: Action }): ReactNode {
  if (count === 0) return null;
  return (
    <Notice title={`${plural(count, "note is", "notes are")} on a run or a scenario that was removed`}>
      <p className="mb-1.5">
        They are listed first below. Import the same files again, and they are back in place.
      </p>
      <ActionButton
        size="small"
        variant="danger"
        action={remove}
        confirm={`Remove ${plural(count, "note")} for good?`}
      >
        Remove them
      </ActionButton>
    </Notice>
  );
}
