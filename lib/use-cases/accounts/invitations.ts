import { z } from "zod";
import { AppError } from "@/lib/core/shared/errors";
import type { User } from "@/lib/db/accounts/users";
import type { Db } from "@/lib/db/shared/client";
import { audit } from "../shared/audit";
import { defineUseCase } from "../shared/define-use-case";
import { label, noInput } from "../shared/fields";
import { hashToken, newToken } from "./secrets";
import { requireUser } from "./users";

const VALID_DAYS = 7;

export interface InviteLink {
  /** To be put after the server's address. */
  path: string;
}

/** Makes a link for a user, or with null for the first admin. Any earlier link of theirs stops working. */
export async function issueInvitation(tx: Db, userId: string | null, now: Date): Promise<InviteLink> {
  const { token, tokenHash } = newToken();
  await endInvitations(tx, userId, now);
  const expiresAt = new Date(now.getTime() + VALID_DAYS * 86_400_000);
  await tx.invitation.create({ data: { userId, tokenHash, expiresAt } });
  return { path: `/invite/${token}` };
}

export async function endInvitations(tx: Db, userId: string | null, now: Date): Promise<void> {
  await tx.invitation.updateMany({ where: { userId, endedAt: null }, data: { endedAt: now } });
}

/** Whether some admin can sign in. Until then, `serve` prints a link that creates one. */
export async function hasAdmin(db: Db): Promise<boolean> {
  const canSignIn = [{ passwordHash: { not: null } }, { oidcIdentity: { not: null } }];
  return (await db.user.count({ where: { role: "admin", disabledAt: null, OR: canSignIn } })) > 0;
}

/** The invitation behind a link, if it still works. Its user is null where it creates the first admin. */
export async function findInvitation(
  db: Db,
  token: string,
  now: Date,
): Promise<{ id: string; user: User | null } | null> {
  const invitation = await db.invitation.findUnique({
    where: { tokenHash: hashToken(token), endedAt: null, expiresAt: { gt: now } },
    include: { user: true },
  });
  if (!invitation || invitation.user?.disabledAt) return null;
  return invitation.user === null && (await hasAdmin(db)) ? null : invitation;
}

/** Uses up a link and returns its user. Of two who try at once, one fails. */
export async function redeemInvitation(tx: Db, token: string, now: Date): Promise<User | null> {
  const invitation = await findInvitation(tx, token, now);
  const ended =
    invitation &&
    (await tx.invitation.updateMany({ where: { id: invitation.id, endedAt: null }, data: { endedAt: now } }));
  if (!invitation || ended?.count !== 1) {
    throw new AppError(
      "conflict",
      "This link has been used, has expired or was revoked. Ask an admin for a new one.",
    );
  }
  return invitation.user;
}

/** A one-time link that creates the first admin, or null once there is one. */
export const inviteFirstAdmin = defineUseCase({
  access: "system",
  input: noInput,
  run: ({ db, now }): Promise<InviteLink | null> =>
    db.$transaction(async (tx) => ((await hasAdmin(tx)) ? null : issueInvitation(tx, null, now()))),
});

export const revokeInvitation = defineUseCase({
  access: "admin",
  input: z.object({ name: label }),
  run: (context, { name }): Promise<void> =>
    context.db.$transaction(async (tx) => {
      const user = await requireUser(tx, name);
      await endInvitations(tx, user.id, context.now());
      await audit(context, tx, "link.revoked", user.name);
    }),
});
