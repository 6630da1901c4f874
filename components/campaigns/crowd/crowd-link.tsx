"use client";

import { type ReactNode, useSyncExternalStore } from "react";
import type { Action } from "@/components/shared/ui/action";
import { ActionButton } from "@/components/shared/ui/action-button";
import { CopyField } from "@/components/shared/ui/copy-field";
import { Notice } from "@/components/shared/ui/notice";
import { PROLIFIC, queryTemplate } from "@/lib/core/campaigns/crowd/crowd";
import type { CrowdSettings } from "@/lib/use-cases/campaigns/crowd/view-crowd";

interface Props {
  id: number;
  settings: CrowdSettings;
  /** The public address, if one is configured. */
  origin: string | null;
  renew: Action;
  revoke: Action;
}

const ONLY_HERE = /\/\/(localhost|127\.[\d.]+|\[::1\])(:|$)/;

const neverChanges = () => (): void => {};

export function CrowdLink({ id, settings: { link, id_parameter }, origin, renew, revoke }: Props): ReactNode {
  const here = useSyncExternalStore(
    neverChanges,
    () => location.origin,
    () => "",
  );
  if (!link) {
    return (
      <div className="flex max-w-3xl flex-col gap-2">
        <Notice title="The link is revoked">Nobody new can join. Those who are in can go on.</Notice>
        <ActionButton action={renew} input={{ id }}>
          Make a new link
        </ActionButton>
      </div>
    );
  }
  return (
    <div className="flex max-w-3xl flex-col gap-2">
      <div className="flex flex-wrap items-start gap-2">
        <div className="min-w-0 flex-1 basis-80">
          <CopyField
            label="Link for participants"
            value={(origin ?? here) + link + queryTemplate(id_parameter)}
          />
        </div>
        <ActionButton
          action={revoke}
          input={{ id }}
          variant="danger"
          confirm="Revoke this link? Nobody new can then join by it, ever."
        >
          Revoke
        </ActionButton>
      </div>
      {ONLY_HERE.test(origin ?? here) && (
        <Notice kind="warning">
          This address works only on this computer. Before you hand it out, serve Leakboard at a public one,
          and set LEAKBOARD_URL to it.
        </Notice>
      )}
      {id_parameter && (
        <p className="text-muted text-xs">
          {id_parameter === PROLIFIC.idParameter
            ? "Paste it into Prolific as the study's URL. To try it yourself, put an id of your own in place of {{%PROLIFIC_PID%}}."
            : "Each person's id goes at its end."}
        </p>
      )}
    </div>
  );
}
