import { defineUseCase } from "../shared/define-use-case";
import { noInput } from "../shared/fields";
import { hasAdmin, type InviteLink, issueInvitation } from "./invitations";

/** A one-time link that creates the first admin, or null once there is one. */
export const inviteFirstAdmin = defineUseCase({
  access: "system",
  input: noInput,
  run: ({ db, now }): Promise<InviteLink | null> =>
    db.$transaction(async (tx) => ((await hasAdmin(tx)) ? null : issueInvitation(tx, null, now()))),
});
