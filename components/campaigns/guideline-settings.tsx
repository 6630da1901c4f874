import type { ReactNode } from "react";
import { formatTime } from "@/lib/core/shared/format";
import type { CampaignSettings } from "@/lib/use-cases/campaigns/view-settings";
import type { Action } from "../shared/ui/action";
import { ActionForm } from "../shared/ui/action-form";
import { Disclosure } from "../shared/ui/disclosure";
import { Textarea } from "../shared/ui/fields";
import { Card } from "../shared/ui/page";
import { GuidelinesText } from "./annotating/guidelines-text";

interface Props extends Pick<CampaignSettings, "guidelines"> {
  id: number;
  revise: Action;
}

export function GuidelineSettings({ id, guidelines, revise }: Props): ReactNode {
  const [current] = guidelines;
  return (
    <Card className="flex flex-col gap-3">
      <ActionForm
        action={revise}
        input={{ id }}
        submit="Save as a new version"
        variant="secondary"
        success="Saved. Annotators are shown it with their next item."
      >
        <Textarea
          name="text"
          label={`Version ${current?.version}`}
          hint='Plain text. Lines that start with "- " form a list.'
          rows={12}
          required
          defaultValue={current?.text}
        />
      </ActionForm>
      {guidelines.length > 1 && (
        <div className="border-t pt-2">
          {guidelines.map(({ version, text, author, createdAt }) => (
            <Disclosure
              key={version}
              summary={`Version ${version}, ${formatTime(createdAt)}${author ? `, by ${author}` : ""}`}
            >
              <div className="mb-2 pl-5">
                <GuidelinesText text={text} />
              </div>
            </Disclosure>
          ))}
        </div>
      )}
    </Card>
  );
}
