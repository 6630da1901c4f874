import { z } from "zod";
import { audit } from "../shared/audit";
import { defineUseCase } from "../shared/define-use-case";
import { label } from "../shared/fields";
import { endInvitations } from "./invitations";
import { requireUser } from "./users";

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
