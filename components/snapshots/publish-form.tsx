import type { ReactNode } from "react";
import type { Snapshot } from "@/lib/core/snapshots/snapshot";
import type { Plan } from "@/lib/use-cases/snapshots/publish/publish-snapshot";
import { snapshotHref } from "../shared/links";
import { Button } from "../shared/ui/button";
import { Choice, Fieldset, Input, Select } from "../shared/ui/fields";
import { Notice } from "../shared/ui/notice";
import { Card, Section } from "../shared/ui/page";

interface Props {
  snapshot: Snapshot;
  plan: Plan;
  analyses: [name: string, title: string][];
  campaigns: { id: number; name: string }[];
}

export function PublishForm({ snapshot: { name, layout }, plan, analyses, campaigns }: Props): ReactNode {
  return (
    <Section
      title="Publish"
      description="A site of this snapshot that needs no server: it opens from disk or from any static host. It holds no other agent or pool, and no account, note or file name, so it is fit for anonymous review."
    >
      {plan.warnings.map((warning) => (
        <Notice key={warning} kind="warning" className="wrap-anywhere">
          {warning}
        </Notice>
      ))}
      <Card>
        <form
          action={`/api/v1${snapshotHref(name)}/site`}
          aria-label="Publish"
          className="flex flex-col gap-4"
        >
          <input type="hidden" name="analysis" value="none" />
          <Fieldset
            label="Analyses"
            hint="Those with nothing to show for this snapshot are left out."
            className="grid gap-x-6 sm:grid-cols-2 lg:grid-cols-4"
          >
            {analyses.map(([key, title]) => (
              <Choice key={key} name="analysis" value={key} label={title} defaultChecked />
            ))}
          </Fieldset>
          <div className="flex flex-wrap items-end gap-3">
            <Input
              name="caption"
              placeholder={layout.caption}
              label="Caption of the leaderboard"
              maxLength={1000}
              className="flex-1 basis-72"
            />
            {campaigns.length > 0 && (
              <Select name="campaign" label="Agreement tables of a campaign" className="max-w-72">
                <option value="">None</option>
                {campaigns.map(({ id, name: title }) => (
                  <option key={id} value={id}>
                    {title}
                  </option>
                ))}
              </Select>
            )}
            <Button type="submit" variant="primary">
              Download the site
            </Button>
          </div>
        </form>
      </Card>
    </Section>
  );
}
