import { z } from "zod";
import type { Role } from "@/lib/core/accounts/roles";
import { audit } from "../shared/audit";
import { defineUseCase, validate } from "../shared/define-use-case";
import { label } from "../shared/fields";
import { redeemInvitation } from "./invitations";
import { hashPassword, newPassword } from "./secrets";
import { nameThrottleKey } from "./sign-in-with-password";
import { createUser } from "./users";

/** Sets a password through a link, and ends that user's other sessions. The first admin also chooses a name. */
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
      await audit(
        { ...context, actor: { kind: "user", id, name, role } },
        tx,
        invited ? "password.set" : "admin.created",
        name,
      );
      return { name, role };
    }),
});
