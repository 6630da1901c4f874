"use server";

import { defineAction } from "@/app/_lib/define-action";
import { revokeInvitation } from "@/lib/use-cases/accounts/invitations";
import { addUser, resetUser, updateUser } from "@/lib/use-cases/accounts/manage-users";

export const addUserAction = defineAction(addUser);
export const resetUserAction = defineAction(resetUser);
export const revokeInvitationAction = defineAction(revokeInvitation);
export const updateUserAction = defineAction(updateUser);
