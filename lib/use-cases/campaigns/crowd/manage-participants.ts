import { z } from "zod";
import { AppError } from "@/lib/core/shared/errors";
import { quote } from "@/lib/core/shared/text/quote";
import { lockCrowd } from "@/lib/db/campaigns/crowd/participants";
import { syncSlots } from "@/lib/db/campaigns/labels/sync-slots";
import { requireCampaign } from "@/lib/db/campaigns/read-campaign";
import type { Db } from "@/lib/db/shared/client";
import { newToken } from "@/lib/use-cases/accounts/secrets";
import { audit } from "@/lib/use-cases/shared/audit";
import { defineUseCase } from "@/lib/use-cases/shared/define-use-case";
import { label } from "@/lib/use-cases/shared/fields";
import { campaignId } from "../fields";
import { lockLabels } from "../labels/store-labels";
import { joinPath } from "./view-crowd";

const input = z.object({ id: campaignId, name: label.describe("The participant's pseudonym.") });

/** Deletes a participant's ids, consent, survey, labels and comments. Only the number of those erased is kept. */
export const eraseParticipant = defineUseCase({
  access: "researcher",
  input,
  run: (context, { id, name }): Promise<void> =>
    context.db.$transaction(async (tx) => {
      const campaign = await requireCampaign(tx, id);
      // In the order in which moving to another browser takes them.
      await lockCrowd(tx, id);
      await lockLabels(tx, id);
      await tx.campaignMember.delete({ where: { id: await requireParticipant(tx, id, name) } });
      await tx.crowd.update({ where: { campaignId: id }, data: { erased: { increment: 1 } } });
      await syncSlots(tx, id);
      await audit(context, tx, "participant.erased", `${campaign.name}: ${name}`);
    }),
});

/** A link that takes one participant back in, once, from any browser. It replaces an earlier one. */
export const issueReturnLink = defineUseCase({
  access: "researcher",
  input,
  run: (context, { id, name }): Promise<{ link: string }> =>
    context.db.$transaction(async (tx) => {
      const campaign = await requireCampaign(tx, id);
      const memberId = await requireParticipant(tx, id, name);
      const { token, tokenHash: returnHash } = newToken();
      await tx.participant.update({ where: { memberId }, data: { returnHash } });
      await audit(context, tx, "participant.return_link_issued", `${campaign.name}: ${name}`);
      return { link: joinPath(id, token) };
    }),
});

async function requireParticipant(tx: Db, campaignId: number, name: string): Promise<number> {
  const participant = await tx.participant.findFirst({ where: { campaignId, member: { name } } });
  if (!participant) throw new AppError("not_found", `This campaign has no participant ${quote(name)}.`);
  return participant.memberId;
}
