import { definePage } from "@/app/_lib/define-page";
import { CampaignTable } from "@/components/campaigns/campaign-table";
import { ButtonLink } from "@/components/shared/ui/button";
import { PageHeader } from "@/components/shared/ui/page";
import { EmptyState } from "@/components/shared/ui/states";
import { listCampaigns } from "@/lib/use-cases/campaigns/list-campaigns";

export const metadata = { title: "Campaigns" };

export default definePage("researcher", async ({ context }) => {
  const campaigns = await listCampaigns(context, {});
  return (
    <>
      <PageHeader
        title="Campaigns"
        description="A campaign asks people to check scenarios or verdicts. Each item is labelled by several of them independently; how many is its overlap."
        actions={
          <>
            <ButtonLink href="/campaigns/agreement">Agreement in a file</ButtonLink>
            <ButtonLink href="/campaigns/new" variant="primary">
              New campaign
            </ButtonLink>
          </>
        }
      />
      {campaigns.length > 0 ? (
        <CampaignTable campaigns={campaigns} />
      ) : (
        <EmptyState title="No campaigns yet">
          Invite two or more colleagues, then open a campaign on a pool. Scenario coherence is a good first
          task.
        </EmptyState>
      )}
    </>
  );
});
