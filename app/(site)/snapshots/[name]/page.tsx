import { definePage } from "@/app/_lib/define-page";
import { href } from "@/components/shared/links";
import { ActionButton } from "@/components/shared/ui/action-button";
import { ButtonLink } from "@/components/shared/ui/button";
import { PageHeader } from "@/components/shared/ui/page";
import { ChangesSince } from "@/components/snapshots/changes-since";
import { PublishForm } from "@/components/snapshots/publish-form";
import { SnapshotFacts } from "@/components/snapshots/snapshot-facts";
import { SITE_ANALYSES } from "@/lib/core/snapshots/site";
import { listCampaigns } from "@/lib/use-cases/campaigns/list-campaigns";
import { hasAccess } from "@/lib/use-cases/shared/access";
import { PUBLISHED } from "@/lib/use-cases/snapshots/publish/analysis-pages";
import { planSite } from "@/lib/use-cases/snapshots/publish/publish-snapshot";
import { viewChanges } from "@/lib/use-cases/snapshots/view-changes";
import { removeSnapshotAction } from "../actions";

export const metadata = { title: "Snapshot" };

export default definePage<{ name: string }>("reader", async ({ context, params }) => {
  const changes = await viewChanges(context, params);
  const { snapshot, frozen } = changes;
  const isResearcher = await hasAccess(context, "researcher");
  return (
    <>
      <PageHeader
        back={{ href: "/pools#snapshots", label: "Pools and snapshots" }}
        title={<span className="wrap-anywhere">{snapshot.name}</span>}
        description="A snapshot: a leaderboard as it stood at one moment. No later change moves its numbers or removes their evidence."
        actions={
          <>
            <ButtonLink variant="primary" href={href("/", { ...frozen.query, ...snapshot.layout })}>
              Open its leaderboard
            </ButtonLink>
            {isResearcher && (
              <ActionButton
                variant="danger"
                action={removeSnapshotAction}
                input={params}
                confirm={`Remove the snapshot "${snapshot.name}"? Links to it will stop working. Its runs and scenarios stay.`}
              >
                Remove
              </ActionButton>
            )}
          </>
        }
      />
      <SnapshotFacts snapshot={snapshot} provenance={frozen.provenance} />
      <ChangesSince changes={changes} />
      {isResearcher && (
        <PublishForm
          snapshot={snapshot}
          plan={await planSite(context, params)}
          analyses={SITE_ANALYSES.map((name) => [name, PUBLISHED[name].about.title])}
          campaigns={await listCampaigns(context, {})}
        />
      )}
    </>
  );
});
