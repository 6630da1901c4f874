"use client";

import type { ReactNode } from "react";
import { ROLES } from "@/lib/core/accounts/roles";
import type { Action } from "../shared/ui/action";
import { ActionForm } from "../shared/ui/action-form";
import { Input, Select } from "../shared/ui/fields";
import { InviteLink, type IssuedLink } from "./invite-link";

export function InviteForm({
  addUser,
  origin,
}: {
  addUser: Action<IssuedLink>;
  origin: string | null;
}): ReactNode {
  return (
    <ActionForm
      action={addUser}
      submit="Invite"
      inline
      reset
      success={(link) => <InviteLink link={link} origin={origin} />}
    >
      <Input label="Name" name="name" autoComplete="off" required className="w-56" />
      <Select label="Role" name="role" defaultValue="annotator">
        {ROLES.map((role) => (
          <option key={role}>{role}</option>
        ))}
      </Select>
    </ActionForm>
  );
}
