import { z } from "zod";
import { AppError } from "@/lib/core/shared/errors";
import { findSessionOwner, findTokenOwner } from "@/lib/db/accounts/users";
import { direct } from "@/lib/db/shared/direct";
import type { Actor } from "../shared/context";
import { defineUseCase } from "../shared/define-use-case";
import { hashToken } from "./secrets";

const sessionKey = z.object({ userId: z.string(), epoch: z.number() });

/** All that a session cookie holds. It stops working when the user's epoch moves on. */
export type SessionKey = z.infer<typeof sessionKey>;

export const identifySession = defineUseCase({
  access: "anyone",
  input: sessionKey,
  async run({ db }, { userId, epoch }): Promise<Actor> {
    const user = await findSessionOwner(direct(db), userId, epoch);
    return user ? { kind: "user", ...user } : { kind: "anonymous" };
  },
});

export const identifyToken = defineUseCase({
  access: "anyone",
  input: z.object({ token: z.string() }),
  async run({ db }, { token }): Promise<Actor> {
    const user = await findTokenOwner(direct(db), hashToken(token));
    if (!user)
      throw new AppError("unauthenticated", "This API token is unknown or revoked, or its user is disabled.");
    return { kind: "user", ...user };
  },
});
