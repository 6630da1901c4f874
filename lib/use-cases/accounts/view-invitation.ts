import { z } from "zod";
import type { Role } from "@/lib/core/accounts/roles";
import { defineUseCase } from "../shared/define-use-case";
import { findInvitation } from "./invitations";

export type InvitationView =
  { kind: "ended" } | { kind: "first_admin" } | { kind: "invite" | "reset"; name: string; role: Role };

/** Looking at a link does not use it up, so a chat app's preview cannot spoil it. */
export const viewInvitation = defineUseCase({
  access: "anyone",
  input: z.object({ token: z.string() }),
  async run({ db, now }, { token }): Promise<InvitationView> {
    const invitation = await findInvitation(db, token, now());
    if (!invitation) return { kind: "ended" };
    if (!invitation.user) return { kind: "first_admin" };
    const { name, role, passwordHash, oidcIdentity } = invitation.user;
    return { kind: passwordHash || oidcIdentity ? "reset" : "invite", name, role };
  },
});
