import { z } from "zod";
import { AppError } from "@/lib/core/shared/errors";
import type { Db } from "@/lib/db/shared/client";
import { authorize, hasAccess } from "../shared/access";
import { audit } from "../shared/audit";
import { type Context, userOf } from "../shared/context";
import { defineUseCase } from "../shared/define-use-case";
import { flag, label } from "../shared/fields";
import { newToken } from "./secrets";
import { requireUser } from "./users";

export interface TokenSummary {
  id: string;
  user: string;
  label: string;
  created_at: string;
}

/** The caller's tokens that still work or, for an admin who asks, everyone's. */
export const listTokens = defineUseCase({
  access: "member",
  input: z.object({ everyone: flag.default(false) }),
  async run(context, { everyone }): Promise<TokenSummary[]> {
    if (everyone) await authorize(context, "admin");
    const tokens = await context.db.apiToken.findMany({
      where: { revokedAt: null, userId: everyone ? undefined : userOf(context).id },
      include: { user: true },
      orderBy: { createdAt: "desc" },
    });
    return tokens.map(({ id, user, label, createdAt }) => ({
      id,
      user: user.name,
      label,
      created_at: createdAt.toISOString(),
    }));
  },
});

/** A token acts as its user. People make their own; only the command line makes one for someone else. */
export const addToken = defineUseCase({
  access: "member",
  input: z.object({ name: label.optional(), label: label.default("API token") }),
  run: (context, input): Promise<{ token: string }> =>
    context.db.$transaction(async (tx) => {
      const user = await requireUser(
        tx,
        (context.actor.kind === "system" && input.name) || userOf(context).name,
      );
      if (user.disabledAt) throw new AppError("conflict", `${user.name} is disabled. Enable them first.`);
      const { token, tokenHash } = newToken("lb_");
      await tx.apiToken.create({ data: { userId: user.id, label: input.label, tokenHash } });
      await audit(context, tx, "token.created", `"${input.label}" of ${user.name}`);
      return { token };
    }),
});

/** People revoke their own tokens, and admins anyone's. */
export const revokeToken = defineUseCase({
  access: "member",
  input: z.object({ id: label }),
  async run(context, { id }): Promise<void> {
    const userId = (await hasAccess(context, "admin")) ? undefined : userOf(context).id;
    await context.db.$transaction(async (tx) => {
      const token = await tx.apiToken.findUnique({
        where: { id, userId, revokedAt: null },
        include: { user: true },
      });
      if (!token) throw new AppError("not_found", "There is no such token, or it is revoked already.");
      await tx.apiToken.update({ where: { id }, data: { revokedAt: context.now() } });
      await audit(context, tx, "token.revoked", `"${token.label}" of ${token.user.name}`);
    });
  },
});

/** Whoever knew a user's old password may have made a token with it. */
export async function revokeAllTokens(
  context: Context,
  tx: Db,
  user: { id: string; name: string },
): Promise<void> {
  const revoked = await tx.apiToken.updateManyAndReturn({
    where: { userId: user.id, revokedAt: null },
    data: { revokedAt: context.now() },
  });
  for (const token of revoked) await audit(context, tx, "token.revoked", `"${token.label}" of ${user.name}`);
}
