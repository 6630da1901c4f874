"use client";

import { type ReactNode, useState } from "react";
import { ROLES, type Role } from "@/lib/core/accounts/roles";
import { formatTime } from "@/lib/core/shared/format";
import type { UserSummary } from "@/lib/use-cases/accounts/manage-users";
import type { Action } from "../shared/ui/action";
import { ActionButton } from "../shared/ui/action-button";
import { Badge } from "../shared/ui/badge";
import { Notice } from "../shared/ui/notice";
import { InviteLink, type IssuedLink } from "./invite-link";

interface Props {
  user: UserSummary;
  origin: string | null;
  actions: { update: Action; reset: Action<IssuedLink>; revoke: Action };
}

const STATUS = {
  active: <Badge>Active</Badge>,
  invited: <Badge tone="accent">Invited</Badge>,
  disabled: <Badge tone="warn">Disabled</Badge>,
};

export function UserRow({ user, origin, actions }: Props): ReactNode {
  const { name, role, status, link_expires_at: expiry } = user;
  const disabled = status === "disabled";
  const [link, setLink] = useState<IssuedLink | null>(null);
  return (
    <li aria-label={name} className="flex flex-wrap items-center gap-x-4 gap-y-2 px-4 py-3">
      <div className="min-w-0 flex-1 basis-48">
        <p className="font-medium">
          {name} <span className="ml-1">{STATUS[status]}</span>
        </p>
        {expiry && <p className="text-muted text-xs">Their link works until {formatTime(expiry)}.</p>}
      </div>
      <div className="flex flex-wrap items-start gap-2">
        {expiry && (
          <ActionButton action={actions.revoke} input={{ name }} size="small">
            Revoke link
          </ActionButton>
        )}
        {!disabled && (
          <ActionButton action={actions.reset} input={{ name }} onSuccess={setLink} size="small">
            {status === "invited" ? "New link" : "Reset link"}
          </ActionButton>
        )}
        <ActionButton
          action={actions.update}
          input={{ name, disabled: !disabled }}
          variant={disabled ? "secondary" : "danger"}
          size="small"
        >
          {disabled ? "Enable" : "Disable"}
        </ActionButton>
        <RoleChoice key={role} name={name} role={role} update={actions.update} />
      </div>
      {link && expiry && (
        <Notice kind="success" className="w-full">
          <InviteLink link={link} origin={origin} />
          {status === "active" && (
            <p className="mt-2">Using it ends their sessions and revokes their API tokens.</p>
          )}
        </Notice>
      )}
    </li>
  );
}

/** Choosing changes nothing until the button is pressed, since an arrow key chooses too. */
function RoleChoice({ name, role, update }: { name: string; role: Role; update: Action }): ReactNode {
  const [chosen, choose] = useState<string>(role);
  return (
    <>
      <select
        aria-label={`Role of ${name}`}
        value={chosen}
        onChange={({ target }) => choose(target.value)}
        className="control min-h-7 py-0 text-xs"
      >
        {ROLES.map((option) => (
          <option key={option}>{option}</option>
        ))}
      </select>
      {chosen !== role && (
        <ActionButton action={update} input={{ name, role: chosen }} variant="primary" size="small">
          Make {chosen}
        </ActionButton>
      )}
    </>
  );
}
