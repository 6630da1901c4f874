import { definePage } from "@/app/_lib/define-page";
import { FindingList } from "@/components/scenarios/checks/finding-list";
import { RuleTable } from "@/components/scenarios/checks/rule-table";
import { PoolSelect } from "@/components/scenarios/pools/pool-select";
import { editHref, href, scenarioHref } from "@/components/shared/links";
import { AutoRefresh } from "@/components/shared/ui/auto-refresh";
import { ButtonLink } from "@/components/shared/ui/button";
import { Select } from "@/components/shared/ui/fields";
import { FilterForm } from "@/components/shared/ui/filter-form";
import { Link } from "@/components/shared/ui/link";
import { Notice } from "@/components/shared/ui/notice";
import { Card, PageHeader, Section } from "@/components/shared/ui/page";
import { Pager } from "@/components/shared/ui/pager";
import { EmptyState } from "@/components/shared/ui/states";
import { CHECK_RULE_KEYS, CHECK_RULES } from "@/lib/core/scenarios/checks/rules";
import { formatCount, plural } from "@/lib/core/shared/format";
import { listFindings } from "@/lib/use-cases/scenarios/checks/findings";
import { hasAccess } from "@/lib/use-cases/shared/access";

export const metadata = { title: "Checks" };

export default definePage("reader", async ({ context, query }) => {
  const { pool: chosen, pools, rule, items, nextCursor, ...counts } = await listFindings(context, query);
  const pool = chosen ?? undefined;
  const canEdit = await hasAccess(context, "researcher");
  const here = (cursor?: string): string => `${href("/checks", { pool, rule, cursor })}#findings`;
  const header = (
    <PageHeader
      title="Checks"
      description="Automatic rules look for scenarios that cannot measure what they claim to. A finding is a reason to look, and not a verdict. Annotators never see findings."
      actions={
        counts.flagged > 0 && (
          <>
            <ButtonLink href={href("/analysis/robustness", { pool })}>Does the ranking survive?</ButtonLink>
            {canEdit && (
              <ButtonLink href={href("/campaigns/new", { pool, task: "coherence", target: "flagged" })}>
                Have people review them
              </ButtonLink>
            )}
          </>
        )
      }
    />
  );
  if (counts.scenarios === 0 && !pool) {
    return (
      <>
        {header}
        <EmptyState
          title="No scenarios to check"
          action={canEdit && <ButtonLink href="/imports">Import scenarios</ButtonLink>}
        >
          Scenarios are checked as they arrive. <code>leakboard check PATH</code> checks files without
          importing them.
        </EmptyState>
      </>
    );
  }
  return (
    <>
      {header}
      <FilterForm>
        <PoolSelect pools={pools} chosen={pool} none="All scenarios" />
        <Select label="Rule" name="rule" defaultValue={rule ?? ""}>
          <option value="">Any rule</option>
          {CHECK_RULE_KEYS.map((key) => (
            <option key={key} value={key}>
              {CHECK_RULES[key].name}
            </option>
          ))}
        </Select>
      </FilterForm>
      {counts.stillChecking && (
        <Notice>
          Some scenarios are still being checked, so these counts can grow.
          <AutoRefresh seconds={10} />
        </Notice>
      )}
      <RuleTable byRule={counts.byRule} pool={pool} only={rule} />
      <Section
        id="findings"
        title={`${formatCount(rule ? (counts.byRule[rule] ?? 0) : counts.flagged)} of ${plural(counts.scenarios, "scenario")} flagged`}
      >
        {items.length === 0 && (
          <EmptyState title="No findings">The checks found nothing wrong here.</EmptyState>
        )}
        {items.map(({ scenarioId, findings }) => (
          <Card key={scenarioId} className="flex flex-col gap-3">
            <div className="flex items-start justify-between gap-3">
              <h3 className="wrap-anywhere font-medium">
                <Link href={scenarioHref(scenarioId, { pool })}>{scenarioId}</Link>
              </h3>
              {canEdit && (
                <ButtonLink
                  size="small"
                  href={editHref(scenarioId, { pool })}
                  aria-label={`Edit ${scenarioId}`}
                >
                  Edit
                </ButtonLink>
              )}
            </div>
            <FindingList findings={findings} />
          </Card>
        ))}
        <Pager first={"cursor" in query ? here() : null} next={nextCursor && here(nextCursor)} />
      </Section>
    </>
  );
});
