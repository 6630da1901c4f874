import { definePage } from "@/app/_lib/define-page";
import { PoolCard } from "@/components/scenarios/pools/pool-card";
import { href } from "@/components/shared/links";
import { ActionButton } from "@/components/shared/ui/action-button";
import { ButtonLink } from "@/components/shared/ui/button";
import { Link } from "@/components/shared/ui/link";
import { Notice } from "@/components/shared/ui/notice";
import { PageHeader } from "@/components/shared/ui/page";
import { EmptyState } from "@/components/shared/ui/states";
import { SnapshotList } from "@/components/snapshots/snapshot-list";
import { STARTER_POOL } from "@/lib/core/imports/starter/starter-pool";
import { plural } from "@/lib/core/shared/format";
import { viewPools } from "@/lib/use-cases/scenarios/pools/view-pools";
import { hasAccess } from "@/lib/use-cases/shared/access";
import { listSnapshots } from "@/lib/use-cases/snapshots/manage-snapshots";
import { loadStarterAction, removePoolAction } from "./actions";

export const metadata = { title: "Pools" };

export default definePage("reader", async ({ context, query }) => {
  const pools = await viewPools(context, {});
  const canChange = await hasAccess(context, "researcher");
  const made = pools.find(({ name }) => name === query.made);
  return (
    <>
      <PageHeader
        title="Pools"
        description="A pool is a named set of scenarios, each at one version. A run counts in every pool where the agent would see the same thing."
        actions={
          canChange && (
            <>
              {!pools.some(({ name }) => name === STARTER_POOL.name) && (
                <ActionButton action={loadStarterAction} input={{ again: true }}>
                  Load the starter pool
                </ActionButton>
              )}
              {pools.length > 0 && (
                <ButtonLink variant="primary" href="/pools/new">
                  New pool
                </ButtonLink>
              )}
            </>
          )
        }
      />
      {made && (
        <Notice kind="success">
          Made {made.name}, with {plural(made.size, "scenario")}.{" "}
          <Link href={href("/", { pool: made.name })}>See its leaderboard</Link>.
        </Notice>
      )}
      {pools.length === 0 && (
        <EmptyState
          title="No pools yet"
          action={canChange && <ButtonLink href="/imports">Import scenarios</ButtonLink>}
        >
          Each folder of scenario files that is imported becomes a pool.
        </EmptyState>
      )}
      <div className="grid gap-4 md:grid-cols-2 2xl:grid-cols-3">
        {pools.map((pool) => (
          <PoolCard key={pool.id} pool={pool} remove={canChange ? removePoolAction : undefined} />
        ))}
      </div>
      <SnapshotList snapshots={await listSnapshots(context, {})} />
    </>
  );
});
