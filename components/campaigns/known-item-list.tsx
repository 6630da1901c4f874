import type { ReactNode } from "react";
import { plural } from "@/lib/core/shared/format";
import type { CampaignSettings } from "@/lib/use-cases/campaigns/view-settings";
import { href } from "../shared/links";
import type { Action } from "../shared/ui/action";
import { ActionButton } from "../shared/ui/action-button";
import { Badge } from "../shared/ui/badge";
import { Link } from "../shared/ui/link";

interface Props extends Pick<CampaignSettings, "knownItems"> {
  id: number;
  remove: Action;
}

export function KnownItemList({ id, knownItems, remove }: Props): ReactNode {
  if (knownItems.length === 0) return null;
  return (
    <ul className="divide-y rounded-lg border bg-surface">
      {knownItems.map(({ id: item, kind, subject, prompt, answered }) => (
        <li key={item} className="flex items-center gap-3 px-4 py-2.5">
          <div className="wrap-anywhere min-w-0 flex-1">
            <Link href={href(`/campaigns/${id}/settings/known`, { subject })}>{prompt}</Link>
            <p className="mt-0.5 text-muted text-xs">
              <Badge tone={kind === "gold" ? "warn" : "accent"}>{kind}</Badge> {subject}, answered by{" "}
              {plural(answered, "person", "people")}
            </p>
          </div>
          {answered === 0 && (
            <ActionButton
              action={remove}
              input={{ id, item }}
              variant="quiet"
              aria-label={`Remove ${subject}`}
            >
              Remove
            </ActionButton>
          )}
        </li>
      ))}
    </ul>
  );
}
