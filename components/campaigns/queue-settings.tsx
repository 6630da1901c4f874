import type { ReactNode } from "react";
import type { Campaign } from "@/lib/core/campaigns/campaign";
import type { Action } from "../shared/ui/action";
import { ActionForm } from "../shared/ui/action-form";
import { Input, Select } from "../shared/ui/fields";
import { Card } from "../shared/ui/page";

export function QueueSettings({ campaign, update }: { campaign: Campaign; update: Action }): ReactNode {
  return (
    <Card>
      <ActionForm
        action={update}
        input={{ id: campaign.id }}
        submit="Save"
        variant="secondary"
        success="Saved."
      >
        <div className="grid gap-x-5 gap-y-3 sm:grid-cols-2">
          <Input name="name" label="Name" required maxLength={200} defaultValue={campaign.name} />
          <Select
            name="extra_on_disagreement"
            label="When people disagree on an item"
            defaultValue={String(campaign.extraOnDisagreement)}
          >
            <option value="false">Leave it for adjudication</option>
            <option value="true">Ask one more person</option>
          </Select>
          <Input
            name="lease_minutes"
            label="Lease, in minutes"
            hint="An item that someone leaves untouched for this long is handed on."
            type="number"
            min={1}
            required
            defaultValue={campaign.leaseMinutes}
          />
          <Input
            name="gold_every"
            label="Regular items for each gold item"
            hint="Each person gets every gold item at most once."
            type="number"
            min={1}
            required
            defaultValue={campaign.goldEvery}
          />
        </div>
      </ActionForm>
    </Card>
  );
}
