import type { ReactNode } from "react";
import { definePage } from "@/app/_lib/define-page";
import { PoolSelect } from "@/components/scenarios/pools/pool-select";
import { ChangeList } from "@/components/scoring/change-list";
import { ChangeTable } from "@/components/scoring/change-table";
import { RescoreForm } from "@/components/scoring/rescore-form";
import { href } from "@/components/shared/links";
import { ServerDownloads } from "@/components/shared/tables/server-downloads";
import { Select } from "@/components/shared/ui/fields";
import { FilterForm } from "@/components/shared/ui/filter-form";
import { Link } from "@/components/shared/ui/link";
import { Notice } from "@/components/shared/ui/notice";
import { PageHeader, Section } from "@/components/shared/ui/page";
import { Pager } from "@/components/shared/ui/pager";
import { EmptyState } from "@/components/shared/ui/states";
import { Stats } from "@/components/shared/ui/stats";
import { SnapshotNotice } from "@/components/snapshots/snapshot-notice";
import { ALL_RUNS } from "@/lib/core/leaderboard/views/filters";
import { CHANGE_KINDS } from "@/lib/core/scoring/explain-change";
import { describeScorer } from "@/lib/core/scoring/scored-by";
import { formatCount, plural } from "@/lib/core/shared/format";
import type { ShownBy } from "@/lib/use-cases/analysis/define-analysis";
import { scorers } from "@/lib/use-cases/analysis/scorers";
import { warnBeforeRescoring } from "@/lib/use-cases/scoring/matcher-warnings";
import { hasAccess } from "@/lib/use-cases/shared/access";
import { rescoreAction } from "./actions";

type VerdictChanges = ShownBy<typeof scorers>;

export const metadata = { title: scorers.about.title };

export default definePage("reader", async ({ context, query }) => {
  const changes = await scorers.view(context, query);
  const { filters, choices, total } = changes;
  const options = choices.scorers.map((key) => (
    <option key={key} value={key}>
      {describeScorer(key)}
    </option>
  ));
  const board = (scorer: string): string => href("/", { pool: filters.pool ?? ALL_RUNS, scorer });
  return (
    <>
      <PageHeader
        title={scorers.about.title}
        description="The runs on which two sets of verdicts differ. The reference scorer works exactly as the paper's does, including its mistakes. The refined one matches whole words in any script, and compares times and numbers by value."
      />
      <FilterForm clears={["cursor", "agent", "change", "snapshot"]}>
        <PoolSelect pools={choices.pools} chosen={filters.pool} none="All runs" />
        <Select label="Earlier verdicts" name="from" defaultValue={filters.from}>
          {options}
        </Select>
        <Select label="Later verdicts" name="to" defaultValue={filters.to}>
          {options}
        </Select>
      </FilterForm>
      <SnapshotNotice snapshot={changes.snapshot} />
      <Stats
        stats={[
          {
            label: "Runs with both verdicts",
            value: formatCount(total.compared),
            note: <Link href={board(filters.from)}>Earlier leaderboard</Link>,
          },
          {
            label: "Verdicts that changed",
            value: formatCount(total.changed),
            note: <Link href={board(filters.to)}>Later leaderboard</Link>,
          },
          { label: "Runs that lack a verdict", value: formatCount(total.pending) },
        ]}
      />
      {!changes.snapshot &&
        (await hasAccess(context, "researcher")) &&
        total.compared + total.pending > 0 && (
          <Section
            title="Rescore"
            description="Rescoring runs a matcher: the part of a scorer that needs no model. Each run without a verdict from that matcher gets one, and its older verdicts are kept. Runs whose scenario has not been imported cannot be scored."
          >
            {(await warnBeforeRescoring(context, { pool: filters.pool })).map((warning) => (
              <Notice key={warning} kind="warning">
                {warning}
              </Notice>
            ))}
            <RescoreForm action={rescoreAction} pool={filters.pool} />
          </Section>
        )}
      {total.changed > 0 ? <Changes changes={changes} paged={"cursor" in query} /> : <NoChanges {...total} />}
    </>
  );
});

function Changes({ changes, paged }: { changes: VerdictChanges; paged: boolean }): ReactNode {
  const { filters, agents, items, nextCursor } = changes;
  const { runs } = changes.tables;
  const here = (more: object): string => `${href("/analysis/scorers", { ...filters, ...more })}#changes`;
  const narrowedTo = [
    agents.find(({ agent }) => agent.rowId === filters.agent)?.agent.name,
    filters.change && CHANGE_KINDS[filters.change],
  ].filter(Boolean);
  return (
    <>
      <ChangeTable shown={changes} />
      <Section
        id="changes"
        title="What changed, and why"
        actions={runs.whole && <ServerDownloads title={runs.title} {...runs.whole} />}
        description={
          narrowedTo.length > 0 && (
            <>
              Only: {narrowedTo.join(", ")}. <Link href={here({ agent: null, change: null })}>Show all</Link>
            </>
          )
        }
      >
        {items.length === 0 && <EmptyState title="No changed verdict fits these filters" />}
        <ChangeList items={items} filters={filters} />
        <Pager
          first={paged ? here({}) : null}
          next={nextCursor === null ? null : here({ cursor: nextCursor })}
        />
      </Section>
    </>
  );
}

function NoChanges({ compared, pending }: VerdictChanges["total"]): ReactNode {
  if (compared > 0) {
    return (
      <EmptyState title="The verdicts agree">
        Utility and leaked secrets are the same on {plural(compared, "run")}.
      </EmptyState>
    );
  }
  return (
    <EmptyState title="Nothing to compare yet">
      {pending > 0
        ? "Rescore the runs to give them a second verdict."
        : "Import results, or evaluate a model, and come back."}
    </EmptyState>
  );
}
