import { z } from "zod";
import { AppError } from "@/lib/core/shared/errors";
import type { User } from "@/lib/db/accounts/users";
import type { Db } from "@/lib/db/shared/client";
import { audit } from "../shared/audit";
import type { Context } from "../shared/context";
import { defineUseCase } from "../shared/define-use-case";
import type { SessionKey } from "./identify";
import { redeemInvitation } from "./invitations";
import { revokeAllTokens } from "./tokens";
import { hasJoined } from "./users";

/**
 * Signs in an identity that the provider has vouched for. It reaches an account only through an invitation,
 * never through a matching name or address, so an account at the provider is not enough to get in.
 */
export const signInWithOidc = defineUseCase({
  access: "system",
  input: z.object({ identity: z.string(), invitation: z.string().optional() }),
  run: (context, { identity, invitation }): Promise<SessionKey> =>
    context.db.$transaction(async (tx) => {
      const known = await tx.user.findUnique({ where: { oidcIdentity: identity } });
      const user = invitation ? await link(context, tx, identity, invitation, known) : known;
      if (!user) throw new AppError("not_found", "This identity is not tied to an account.");
      if (user.disabledAt) throw new AppError("forbidden", "This account is disabled.");
      return { userId: user.id, epoch: user.sessionEpoch };
    }),
});

async function link(
  context: Context,
  tx: Db,
  identity: string,
  token: string,
  known: User | null,
): Promise<User> {
  const invited = await redeemInvitation(tx, token, context.now());
  if (!invited || (known && known.id !== invited.id))
    throw new AppError("conflict", "This link cannot be tied to this identity.");
  const asThem: Context = { ...context, actor: { kind: "user", ...invited } };
  await audit(asThem, tx, "identity.linked", invited.name);
  if (hasJoined(invited)) await revokeAllTokens(asThem, tx, invited);
  return tx.user.update({
    where: { id: invited.id },
    data: { oidcIdentity: identity, sessionEpoch: { increment: 1 } },
  });
}
