import { definePage } from "@/app/_lib/define-page";
import { NewCampaignForm } from "@/components/campaigns/new-campaign-form";
import { ButtonLink } from "@/components/shared/ui/button";
import { PageHeader } from "@/components/shared/ui/page";
import { EmptyState } from "@/components/shared/ui/states";
import { listChoices } from "@/lib/use-cases/campaigns/list-choices";
import { createCampaignAction, previewCampaignAction } from "../actions";

export const metadata = { title: "New campaign" };

export default definePage("researcher", async ({ context, query }) => {
  const choices = await listChoices(context, {});
  const [pool, task, target] = [query.pool, query.task, query.target].map((value) => value?.toString());
  return (
    <div className="flex max-w-3xl flex-col gap-5">
      <PageHeader title="New campaign" back={{ href: "/campaigns", label: "Campaigns" }} />
      {choices.pools.length > 0 ? (
        <NewCampaignForm
          choices={choices}
          initial={{ pool, task, target }}
          create={createCampaignAction}
          preview={previewCampaignAction}
        />
      ) : (
        <EmptyState
          title="There is nothing to annotate yet"
          action={<ButtonLink href="/imports">Import scenarios</ButtonLink>}
        >
          A campaign is opened on a pool, which is a named set of scenarios.
        </EmptyState>
      )}
    </div>
  );
});
