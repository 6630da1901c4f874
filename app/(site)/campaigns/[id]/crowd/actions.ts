"use server";

import { defineAction } from "@/app/_lib/define-action";
import { eraseParticipant, issueReturnLink } from "@/lib/use-cases/campaigns/crowd/manage-participants";
import { putCrowd, renewLink, revokeLink } from "@/lib/use-cases/campaigns/crowd/set-up-crowd";

export const putCrowdAction = defineAction(putCrowd);
export const renewLinkAction = defineAction(renewLink);
export const revokeLinkAction = defineAction(revokeLink);
export const eraseParticipantAction = defineAction(eraseParticipant);
export const issueReturnLinkAction = defineAction(issueReturnLink, { refresh: false });
