import type { ReactNode } from "react";
import { definePage } from "@/app/_lib/define-page";
import { MergeForm } from "@/components/scenarios/pools/merge-form";
import { PoolSelect } from "@/components/scenarios/pools/pool-select";
import { ActionForm } from "@/components/shared/ui/action-form";
import { ButtonLink } from "@/components/shared/ui/button";
import { Choice, Input, Select, Textarea } from "@/components/shared/ui/fields";
import { FilterForm } from "@/components/shared/ui/filter-form";
import { Link } from "@/components/shared/ui/link";
import { Card, PageHeader, Section } from "@/components/shared/ui/page";
import { EmptyState } from "@/components/shared/ui/states";
import { Table } from "@/components/shared/ui/table";
import { FATE_KEYS, FATES } from "@/lib/core/scenarios/pools/apply-decision";
import { formatCount } from "@/lib/core/shared/format";
import { type PoolSources, preparePool } from "@/lib/use-cases/scenarios/pools/prepare-pool";
import { mergePoolsAction, poolFromDecisionsAction, poolFromIdsAction, samplePoolAction } from "../actions";

export const metadata = { title: "New pool" };

export default definePage("researcher", async ({ context, query }) => {
  const sources = await preparePool(context, query);
  return (
    <>
      <PageHeader
        title="New pool"
        description="The runs that you have count in a new pool at once. The pool that it is made from stays as it is."
        back={{ href: "/pools", label: "Pools" }}
      />
      <div className="grid items-start gap-6 lg:grid-cols-2">
        <Section
          title="From a campaign's decisions"
          description="Adjudicated answers count first, and otherwise the majority's."
        >
          <FromDecisions {...sources} />
        </Section>
        <Section
          title="As a sample"
          description="Each mode keeps its share, and the same seed gives the same sample."
        >
          <AsSample {...sources} />
        </Section>
        <Section
          title="By hand, or from a list"
          description={
            <>
              Tick scenarios in <Link href="/scenarios">their list</Link>, or filter it or the{" "}
              <Link href="/runs">list of runs</Link>, and choose “Make a pool”. If you have the ids, paste
              them here.
            </>
          }
        >
          <Card>
            <ActionForm action={poolFromIdsAction} submit="Pick these">
              <Textarea
                label="Ids to take"
                name="scenarios"
                required
                spellCheck={false}
                hint="One scenario to a line. Each is taken at its latest version."
              />
              <Input label="Name of the picked pool" name="name" required />
            </ActionForm>
          </Card>
        </Section>
        <Section title="By merging" description="A scenario that is in several pools is taken once.">
          {sources.pools.length > 1 ? (
            <Card>
              <MergeForm pools={sources.pools} merge={mergePoolsAction} />
            </Card>
          ) : (
            <EmptyState title="Nothing to merge">It takes at least two pools.</EmptyState>
          )}
        </Section>
      </div>
    </>
  );
});

function FromDecisions({ campaigns, chosen }: PoolSources): ReactNode {
  if (!chosen) {
    return (
      <EmptyState
        title="No campaign has judged scenarios"
        action={<ButtonLink href="/campaigns/new">New campaign</ButtonLink>}
      >
        A coherence campaign decides which scenarios to keep, and an items campaign mends their lists.
      </EmptyState>
    );
  }
  return (
    <Card className="flex flex-col gap-3">
      <FilterForm label="Choose a campaign">
        <Select label="Campaign" name="campaign" defaultValue={chosen.id}>
          {campaigns.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
      </FilterForm>
      <Table label="What becomes of the scenarios">
        <thead>
          <tr>
            <th className="wrap-anywhere">Scenarios of {chosen.poolName}</th>
            <th className="num">Count</th>
          </tr>
        </thead>
        <tbody>
          {FATE_KEYS.filter((fate) => chosen.fates[fate] > 0).map((fate) => (
            <tr key={fate}>
              <td>{FATES[fate]}</td>
              <td className="num">{formatCount(chosen.fates[fate])}</td>
            </tr>
          ))}
        </tbody>
      </Table>
      <ActionForm
        key={chosen.id}
        action={poolFromDecisionsAction}
        input={{ campaign: chosen.id }}
        submit="Make the pool"
      >
        <Choice name="only_decided" label="Leave out the scenarios with no decision" />
        <Input
          label="Name of the new pool"
          name="name"
          required
          defaultValue={`${chosen.poolName}_reviewed`}
        />
      </ActionForm>
    </Card>
  );
}

function AsSample({ pools, pool }: PoolSources): ReactNode {
  if (pools.length === 0)
    return <EmptyState title="No pool to draw from">Import scenarios first.</EmptyState>;
  return (
    <Card>
      <ActionForm action={samplePoolAction} submit="Draw the sample">
        <PoolSelect pools={pools} chosen={pool} />
        <div className="grid grid-cols-2 gap-3">
          <Input label="Scenarios" name="size" type="number" min={1} placeholder="All" />
          <Input label="Random seed" name="seed" type="number" min={0} defaultValue={1} />
        </div>
        <Choice name="without_flagged" label="Leave out the scenarios that the checks flagged" />
        <Input label="Name of the sample" name="name" required />
      </ActionForm>
    </Card>
  );
}
