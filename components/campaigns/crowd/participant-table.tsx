"use client";

import { Fragment, type ReactNode, useState } from "react";
import type { Action } from "@/components/shared/ui/action";
import { ActionButton } from "@/components/shared/ui/action-button";
import { ActionForm } from "@/components/shared/ui/action-form";
import { Badge, type Tone } from "@/components/shared/ui/badge";
import { Button } from "@/components/shared/ui/button";
import { CopyField } from "@/components/shared/ui/copy-field";
import { Input } from "@/components/shared/ui/fields";
import { Table } from "@/components/shared/ui/table";
import type { ParticipantStatus, ParticipantWork } from "@/lib/core/campaigns/crowd/crowd";
import { formatCount } from "@/lib/core/shared/format";
import { formatSeconds, GoldAccuracy } from "../member-table";

const TONES: Record<ParticipantStatus, Tone> = {
  working: "accent",
  completed: "useful",
  screened_out: "warn",
  excluded: "warn",
  withdrawn: "neutral",
};

interface Controls {
  id: number;
  /** The public address, if one is configured. */
  origin: string | null;
  update: Action;
  erase: Action;
  issueReturnLink: Action<{ link: string }>;
}

export function ParticipantTable({
  participants,
  ...controls
}: Controls & { participants: ParticipantWork[] }): ReactNode {
  const [opened, setOpened] = useState<string | null>(null);
  return (
    <Table label="Participants">
      <thead>
        <tr>
          <th scope="col">Participant</th>
          <th scope="col">Status</th>
          {["Items", "Skipped", "Active time", "Gold accuracy"].map((title) => (
            <th key={title} scope="col" className="num">
              {title}
            </th>
          ))}
          <th scope="col">
            <span className="sr-only">Actions</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {participants.map((participant) => {
          const { name, platformId, status, excluded, exclusion } = participant;
          return (
            <Fragment key={name}>
              <tr>
                <th scope="row">
                  {name}{" "}
                  <span className="wrap-anywhere block min-w-28 font-mono font-normal text-muted text-xs">
                    {platformId}
                  </span>
                </th>
                <td>
                  <Badge tone={TONES[status]}>{status.replace("_", " ")}</Badge>
                  <span className="wrap-anywhere block min-w-28 text-muted text-xs">
                    {status === "screened_out" && !excluded ? "Their labels count again." : exclusion}
                  </span>
                </td>
                <td className="num">{formatCount(participant.items)}</td>
                <td className="num">{formatCount(participant.skips)}</td>
                <td className="num">{formatSeconds(participant.activeSeconds)}</td>
                <td className="num">
                  <GoldAccuracy k={participant.goldRight} n={participant.goldAnswers} />
                </td>
                <td className="text-right">
                  <Button
                    size="small"
                    aria-label={`Manage ${name}`}
                    aria-expanded={opened === name}
                    onClick={() => setOpened(opened === name ? null : name)}
                  >
                    Manage
                  </Button>
                </td>
              </tr>
              {opened === name && (
                <tr>
                  <td colSpan={7}>
                    <ParticipantControls participant={participant} {...controls} />
                  </td>
                </tr>
              )}
            </Fragment>
          );
        })}
      </tbody>
    </Table>
  );
}

function ParticipantControls({
  participant: { name, status, excluded },
  id,
  origin,
  update,
  erase,
  issueReturnLink,
}: Controls & { participant: ParticipantWork }): ReactNode {
  const [link, setLink] = useState<string | null>(null);
  return (
    <div className="flex flex-col gap-3 py-1">
      <div className="flex flex-wrap items-end gap-3">
        {!excluded && (
          <ActionForm
            action={update}
            input={{ id, name, excluded: true }}
            submit="Exclude"
            variant="secondary"
            inline
          >
            <Input name="reason" label={`Why exclude ${name}?`} required maxLength={1000} />
          </ActionForm>
        )}
        {excluded && status !== "withdrawn" && (
          <ActionButton action={update} input={{ id, name, excluded: false }}>
            Count their labels again
          </ActionButton>
        )}
        <ActionButton
          action={issueReturnLink}
          input={{ id, name }}
          onSuccess={(issued) => setLink(issued.link)}
        >
          Make a return link
        </ActionButton>
        <ActionButton
          action={erase}
          input={{ id, name }}
          variant="danger"
          confirm={`Erase ${name} and all that they gave? They also leave the payment sheet. This cannot be taken back.`}
        >
          Erase
        </ActionButton>
      </div>
      {link && (
        <div className="flex max-w-3xl flex-col gap-1">
          <p>With this link, {name} goes on in another browser. It works once, and is not shown again.</p>
          <CopyField label={`Return link for ${name}`} value={(origin ?? location.origin) + link} />
        </div>
      )}
    </div>
  );
}
