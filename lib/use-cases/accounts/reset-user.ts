import { z } from "zod";
import { AppError } from "@/lib/core/shared/errors";
import { audit } from "../shared/audit";
import { defineUseCase } from "../shared/define-use-case";
import { label } from "../shared/fields";
import { type InviteLink, issueInvitation } from "./invitations";
import { requireUser } from "./users";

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
