import { z } from "zod";
import { AppError, isAppError } from "@/lib/core/shared/errors";
import { audit } from "../shared/audit";
import { userOf } from "../shared/context";
import { defineUseCase } from "../shared/define-use-case";
import { flag } from "../shared/fields";
import { hashPassword, newPassword } from "./secrets";
import { signInWithPassword } from "./sign-in-with-password";
import { revokeAllTokens } from "./tokens";

/** Also ends every session of that user. Guesses at the current password count against the sign-in limit. */
export const changePassword = defineUseCase({
  access: "member",
  input: z.object({ current: z.string(), password: newPassword, revoke_tokens: flag.default(false) }),
  async run(context, { current, password, revoke_tokens }): Promise<{ name: string }> {
    const { id, name } = userOf(context);
    await signInWithPassword(context, { name, password: current, address: id }).catch((error: unknown) => {
      const wrong = isAppError(error) && error.code === "unauthenticated";
      throw wrong ? new AppError("invalid_input", "The current password is wrong.") : error;
    });
    const passwordHash = await hashPassword(password);
    await context.db.$transaction(async (tx) => {
      await tx.user.update({ where: { id }, data: { passwordHash, sessionEpoch: { increment: 1 } } });
      await audit(context, tx, "password.set", name);
      if (revoke_tokens) await revokeAllTokens(context, tx, { id, name });
    });
    return { name };
  },
});
