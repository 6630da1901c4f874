import { z } from "zod";
import { ROLES, type Role } from "@/lib/core/accounts/roles";
import { AppError } from "@/lib/core/shared/errors";
import { lockUntilCommit } from "@/lib/db/shared/locks";
import { audit } from "../shared/audit";
import { defineUseCase } from "../shared/define-use-case";
import { flag, label, noInput } from "../shared/fields";
import { endInvitations, hasAdmin, type InviteLink, issueInvitation } from "./invitations";
import { createUser, requireUser } from "./users";

export interface UserSummary {
  name: string;
  role: Role;
  /** `invited` until they have followed their link. */
  status: "active" | "invited" | "disabled";
  /** When their open invitation or reset link expires, if they have one. */
  link_expires_at: string | null;
}

export const listUsers = defineUseCase({
  access: "admin",
  input: noInput,
  async run({ db, now }): Promise<UserSummary[]> {
    const users = await db.user.findMany({
      include: { invitations: { where: { endedAt: null, expiresAt: { gt: now() } } } },
      orderBy: [{ role: "asc" }, { name: "asc" }],
    });
    return users.map(({ name, role, disabledAt, passwordHash, oidcIdentity, invitations }) => ({
      name,
      role,
      status: disabledAt ? "disabled" : passwordHash || oidcIdentity ? "active" : "invited",
      link_expires_at: invitations[0]?.expiresAt.toISOString() ?? null,
    }));
  },
});

/** The user exists at once, so they can be put on a campaign before they have followed their link. */
export const addUser = defineUseCase({
  access: "admin",
  input: z.object({ name: label, role: z.enum(ROLES) }),
  run: (context, { name, role }): Promise<InviteLink & { name: string }> =>
    context.db.$transaction(async (tx) => {
      const user = await createUser(tx, name, role);
      await audit(context, tx, "user.invited", `${name} as ${role}`);
      return { name, ...(await issueInvitation(tx, user.id, context.now())) };
    }),
});

/** Changes a role, or disables or enables a user, from their next request on. Their labels stay. */
export const updateUser = defineUseCase({
  access: "admin",
  input: z.object({ name: label, role: z.enum(ROLES).optional(), disabled: flag.optional() }),
  run: (context, { name, role, disabled }): Promise<void> =>
    context.db.$transaction(async (tx) => {
      await lockUntilCommit(tx, "users");
      const user = await requireUser(tx, name);
      const where = { id: user.id };
      const hadAdmin = await hasAdmin(tx);
      if (role && role !== user.role) {
        await tx.user.update({ where, data: { role } });
        await audit(context, tx, "role.changed", `${user.name} from ${user.role} to ${role}`);
      }
      if (disabled !== undefined && disabled !== (user.disabledAt !== null)) {
        await tx.user.update({
          where,
          data: { disabledAt: disabled ? context.now() : null, sessionEpoch: { increment: 1 } },
        });
        await endInvitations(tx, user.id, context.now());
        await audit(context, tx, disabled ? "user.disabled" : "user.enabled", user.name);
      }
      if (hadAdmin && !(await hasAdmin(tx))) {
        throw new AppError("conflict", `${user.name} is the only admin. Make someone else an admin first.`);
      }
    }),
});

/** Makes a link that sets a new password. The old one works until the link is used. */
export const resetUser = defineUseCase({
  access: "admin",
  input: z.object({ name: label }),
  run: (context, { name }): Promise<InviteLink & { name: string }> =>
    context.db.$transaction(async (tx) => {
      const user = await requireUser(tx, name);
      if (user.disabledAt) throw new AppError("conflict", `${user.name} is disabled. Enable them first.`);
      await audit(context, tx, "link.issued", user.name);
      return { name: user.name, ...(await issueInvitation(tx, user.id, context.now())) };
    }),
});
