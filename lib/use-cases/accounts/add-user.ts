import { z } from "zod";
import { ROLES } from "@/lib/core/accounts/roles";
import { audit } from "../shared/audit";
import { defineUseCase } from "../shared/define-use-case";
import { label } from "../shared/fields";
import { type InviteLink, issueInvitation } from "./invitations";
import { createUser } from "./users";

/** The user exists at once, so they can be put on a campaign before they have followed their link. */
export const addUser = defineUseCase({
  access: "admin",
  input: z.object({ name: label, role: z.enum(ROLES) }),
  run: (context, { name, role }): Promise<InviteLink & { name: string }> =>
    context.db.$transaction(async (tx) => {
      const user = await createUser(tx, name, role);
      await audit(context, tx, "user.invited", `${name} as ${role}`);
      return { name, ...(await issueInvitation(tx, user.id, context.now())) };
    }),
});
