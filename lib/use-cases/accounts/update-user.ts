import { z } from "zod";
import { ROLES } from "@/lib/core/accounts/roles";
import { AppError } from "@/lib/core/shared/errors";
import { lockUntilCommit } from "@/lib/db/shared/locks";
import { audit } from "../shared/audit";
import { defineUseCase } from "../shared/define-use-case";
import { flag, label } from "../shared/fields";
import { endInvitations, hasAdmin } from "./invitations";
import { requireUser } from "./users";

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
