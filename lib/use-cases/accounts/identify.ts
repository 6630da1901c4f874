import { z } from "zod";
import { AppError } from "@/lib/core/shared/errors";
import { findSessionOwner, findTokenOwner } from "@/lib/db/accounts/users";
import { findKeyHolder } from "@/lib/db/campaigns/crowd/participants";
import { direct } from "@/lib/db/shared/direct";
import type { Actor } from "../shared/context";
import { defineUseCase } from "../shared/define-use-case";
import { hashToken } from "./secrets";

const sessionKey = z.object({ userId: z.string(), epoch: z.number(), id: z.string().optional() });

/** All that a session cookie holds. It stops working on signing out, and when the user's epoch moves on. */
export type SessionKey = z.infer<typeof sessionKey>;

export const identifySession = defineUseCase({
  access: "anyone",
  input: sessionKey,
  async run({ db }, key): Promise<Actor> {
    const user = await findSessionOwner(direct(db), key);
    return user ? { kind: "user", ...user } : { kind: "anonymous" };
  },
});

/** Ends one session. A cookie from release 0.1.0 has no id, so it can only be ended with all of its user's. */
export const endSession = defineUseCase({
  access: "system",
  input: sessionKey,
  async run({ db, now }, { id, userId, epoch }): Promise<void> {
    if (id) await db.endedSession.createMany({ data: { id, endedAt: now() }, skipDuplicates: true });
    else
      await db.user.updateMany({
        where: { id: userId, sessionEpoch: epoch },
        data: { sessionEpoch: epoch + 1 },
      });
  },
});

/** A user's API token starts with `lb_`. */
export const PARTICIPANT_KEY_PREFIX = "lbp_";

export const identifyToken = defineUseCase({
  access: "anyone",
  input: z.object({ token: z.string() }),
  async run({ db }, { token }): Promise<Actor> {
    if (token.startsWith(PARTICIPANT_KEY_PREFIX)) {
      const holder = await findKeyHolder(direct(db), hashToken(token));
      if (!holder)
        throw new AppError("unauthenticated", "This participant's key is unknown, or was replaced.");
      return { kind: "participant", ...holder };
    }
    const user = await findTokenOwner(direct(db), hashToken(token));
    if (!user)
      throw new AppError("unauthenticated", "This API token is unknown or revoked, or its user is disabled.");
    return { kind: "user", ...user };
  },
});
