import { z } from "zod";
import { AppError } from "@/lib/core/shared/errors";
import { hasAccess } from "../shared/access";
import { audit } from "../shared/audit";
import { userOf } from "../shared/context";
import { defineUseCase } from "../shared/define-use-case";
import { label } from "../shared/fields";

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
