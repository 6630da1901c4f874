import { definePage } from "@/app/_lib/define-page";
import { ScenarioDifference } from "@/components/scenarios/editing/scenario-difference";
import { madeBy, VersionTable } from "@/components/scenarios/editing/version-table";
import { EffectOfLists } from "@/components/scoring/effect-of-lists";
import { editHref, href, scenarioHref } from "@/components/shared/links";
import { ActionForm } from "@/components/shared/ui/action-form";
import { ButtonLink } from "@/components/shared/ui/button";
import { Select } from "@/components/shared/ui/fields";
import { FilterForm } from "@/components/shared/ui/filter-form";
import { Link } from "@/components/shared/ui/link";
import { Notice } from "@/components/shared/ui/notice";
import { Card, PageHeader, Section } from "@/components/shared/ui/page";
import { plural } from "@/lib/core/shared/format";
import { viewHistory } from "@/lib/use-cases/scenarios/editing/view-history";
import { hasAccess } from "@/lib/use-cases/shared/access";
import { rescoreScenarioAction } from "../../../analysis/scorers/actions";

export const metadata = { title: "Scenario history" };

export default definePage<{ id: string }>("reader", async ({ context, params: { id }, query }) => {
  const { versions, restorations, from, to, runsToRescore, effect } = await viewHistory(context, {
    ...query,
    id,
  });
  const canEdit = await hasAccess(context, "researcher");
  const options = versions.map(({ number }) => <option key={number}>{number}</option>);
  return (
    <>
      <PageHeader
        title="Scenario history"
        description={<span className="wrap-anywhere">{id}</span>}
        back={{ href: scenarioHref(id, { version: to.number }), label: "Scenario" }}
        actions={
          canEdit && (
            <ButtonLink href={editHref(id, { version: to.number })}>Edit version {to.number}</ButtonLink>
          )
        }
      />
      {from && (
        <Section
          title={`From version ${from.number} to version ${to.number}`}
          description={`${from.number > to.number ? "" : `${madeBy(to)}. `}Removed text is struck out, and added text is underlined.`}
          actions={
            versions.length > 2 && (
              <FilterForm label="Versions to compare">
                <Select label="From" name="from" defaultValue={from.number}>
                  {options}
                </Select>
                <Select label="To" name="to" defaultValue={to.number}>
                  {options}
                </Select>
              </FilterForm>
            )
          }
        >
          <Card>
            <ScenarioDifference before={from.scenario} after={to.scenario} />
          </Card>
          {from.viewHash !== to.viewHash && (
            <Notice>
              What the agent sees has changed, so older runs stay with the version that they saw. To get
              results on this one,{" "}
              <Link href={href("/evaluations", { pool: to.pools[0] })}>evaluate again</Link>.
            </Notice>
          )}
        </Section>
      )}
      {runsToRescore > 0 && to.pools.length > 0 && (
        <Section
          title="Update the verdicts"
          description={`${plural(runsToRescore, "run was", "runs were")} scored against other item lists. Items that did not change keep their result, the judge's included, and the matcher checks the new ones. Only this scenario's results in ${to.pools.join(" and ")} change, and the old verdicts stay.`}
        >
          {canEdit && (
            <ActionForm
              action={rescoreScenarioAction}
              input={{ id, version: to.number }}
              submit="Rescore this scenario's runs"
            />
          )}
        </Section>
      )}
      {effect && from && <EffectOfLists effect={effect} from={from} to={to} />}
      <Section title="Versions">
        <VersionTable versions={versions} restorations={restorations} />
      </Section>
    </>
  );
});
