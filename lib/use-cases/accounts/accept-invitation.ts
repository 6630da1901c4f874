import { z } from "zod";
import type { Role } from "@/lib/core/accounts/roles";
import { audit } from "../shared/audit";
import type { Context } from "../shared/context";
import { defineUseCase, validate } from "../shared/define-use-case";
import { label } from "../shared/fields";
import { findInvitation, redeemInvitation } from "./invitations";
import { hashPassword, newPassword } from "./secrets";
import { nameThrottleKey } from "./sign-in-with-password";
import { revokeAllTokens } from "./tokens";
import { createUser, hasJoined } from "./users";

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
    const { name, role } = invitation.user;
    return { kind: hasJoined(invitation.user) ? "reset" : "invite", name, role };
  },
});

/**
 * Sets a password through a link, and ends that user's other sessions. A reset revokes their API tokens too.
 * The first admin also chooses a name.
 */
export const acceptInvitation = defineUseCase({
  access: "anyone",
  input: z.object({ token: z.string(), password: newPassword, name: label.optional() }),
  run: (context, input): Promise<{ name: string; role: Role }> =>
    context.db.$transaction(async (tx) => {
      const invited = await redeemInvitation(tx, input.token, context.now());
      const { id, name, role } =
        invited ?? (await createUser(tx, validate(z.object({ name: label }), input).name, "admin"));
      const passwordHash = await hashPassword(input.password);
      await tx.user.update({ where: { id }, data: { passwordHash, sessionEpoch: { increment: 1 } } });
      await tx.signInThrottle.deleteMany({ where: { key: nameThrottleKey(name) } });
      const asThem: Context = { ...context, actor: { kind: "user", id, name, role } };
      await audit(asThem, tx, invited ? "password.set" : "admin.created", name);
      if (invited && hasJoined(invited)) await revokeAllTokens(asThem, tx, invited);
      return { name, role };
    }),
});
