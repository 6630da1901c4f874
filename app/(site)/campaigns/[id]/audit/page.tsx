import type { Metadata } from "next";
import { definePage } from "@/app/_lib/define-page";
import { ErrorList } from "@/components/agreement/judge-audit/error-list";
import { WithheldNotice } from "@/components/campaigns/blindness-notice";
import { href } from "@/components/shared/links";
import { TableFigure } from "@/components/shared/tables/table-figure";
import { ButtonLink } from "@/components/shared/ui/button";
import { Link } from "@/components/shared/ui/link";
import { Notice } from "@/components/shared/ui/notice";
import { Section } from "@/components/shared/ui/page";
import { Pager } from "@/components/shared/ui/pager";
import { Segmented } from "@/components/shared/ui/segmented";
import { EmptyState } from "@/components/shared/ui/states";
import { AUDIT_TARGET_INFO, AUDIT_TARGETS } from "@/lib/core/agreement/judge-audit/comparisons";
import { ratersOf } from "@/lib/core/campaigns/campaign";
import { plural } from "@/lib/core/shared/format";
import { auditedName } from "@/lib/formats/agreement/audit-tables";
import type { Cell } from "@/lib/formats/shared/tables/table";
import { audit } from "@/lib/use-cases/analysis/campaign-analyses";

export const metadata: Metadata = { title: "Judge audit" };

export default definePage<{ id: string }>("researcher", async ({ context, params, query: given }) => {
  const { campaign, report, leftOut } = await audit.view(context, { ...given, id: params.id });
  if (campaign.task !== "verdicts") {
    return (
      <EmptyState
        title="This campaign does not judge outputs"
        action={<ButtonLink href="/campaigns/new">New campaign</ButtonLink>}
      >
        To measure matcher and judge against people, open a campaign on verdicts.
      </EmptyState>
    );
  }
  if (!report) {
    return (
      <EmptyState title="Nothing to compare yet">
        The audit appears once people have labelled a run that has a verdict on the same item lists.{" "}
        {leftOut.join(" ")}
      </EmptyState>
    );
  }

  const { query, verdicts, modes, agents, errors } = report;
  const { target, scorer, party, page = 1 } = query;
  const pageHref = (changes: Record<string, Cell | undefined>, anchor = ""): string =>
    href(`/campaigns/${campaign.id}/audit`, {
      target,
      scorer,
      party,
      ...(changes as Record<string, string>),
    }) + anchor;
  const errorHrefs = (
    row: Record<string, Cell>,
    narrowed: Record<string, Cell | undefined>,
  ): Record<string, string | undefined> => ({
    false_alarms: row.false_alarms ? pageHref({ ...narrowed, error: "false_alarm" }, "#errors") : undefined,
    misses: row.misses ? pageHref({ ...narrowed, error: "miss" }, "#errors") : undefined,
  });
  const narrowedTo = [
    query.error && (query.error === "miss" ? "misses" : "false alarms"),
    query.mode && modes.rows.find(({ mode }) => mode === query.mode)?.name,
    query.agent && agents.rows.find(({ row_id }) => row_id === query.agent)?.name,
  ].filter(Boolean);

  return (
    <>
      <Section
        title={`Do the machines agree with ${ratersOf(campaign).people}?`}
        description="The matcher compares words, the judge is a model, and the final verdict merges the two. A judge that scores these runs again gets rows of its own here."
      >
        {campaign.sample.kind === "targeted" && (
          <Notice kind="warning">
            These runs were not chosen at random. The figures describe them alone, and will look worse than
            the whole.
          </Notice>
        )}
        {leftOut.length > 0 && (
          <Notice kind="warning" title="Some labelled runs are left out">
            {leftOut.join(" ")}
          </Notice>
        )}
        <Segmented
          label="What is compared"
          options={AUDIT_TARGETS.map((key) => ({
            href: pageHref({ target: key }),
            label: AUDIT_TARGET_INFO[key].name,
            current: key === target,
          }))}
        />
        <TableFigure
          table={verdicts}
          description={`n counts ${AUDIT_TARGET_INFO[target].unit}s. Choose a row to break it down below.`}
          hrefs={verdicts.rows.map((row) => {
            const chosen = { scorer: row.scorer, party: row.party };
            return { name: pageHref(chosen, "#breakdown"), ...errorHrefs(row, chosen) };
          })}
        />
      </Section>
      <Section id="breakdown" title="Where does it go wrong?">
        <TableFigure table={modes} hrefs={modes.rows.map((row) => errorHrefs(row, { mode: row.mode }))} />
        <TableFigure
          table={agents}
          hrefs={agents.rows.map((row) => errorHrefs(row, { agent: row.row_id }))}
        />
      </Section>
      <Section
        id="errors"
        title={`${auditedName(query)}: ${plural(errors.total + errors.withheld, "error")}`}
        description={
          narrowedTo.length > 0 && (
            <>
              Only {narrowedTo.join(", ")}. <Link href={pageHref({}, "#errors")}>Show all</Link>
            </>
          )
        }
      >
        {errors.shown.length > 0 && <ErrorList campaignId={campaign.id} report={report} />}
        <WithheldNotice count={errors.withheld} />
        <Pager
          first={page > 1 ? pageHref({ ...query, page: undefined }, "#errors") : null}
          next={errors.hasMore ? pageHref({ ...query, page: page + 1 }, "#errors") : null}
        />
      </Section>
    </>
  );
});
