import { z } from "zod";
import { AppError } from "@/lib/core/shared/errors";
import { findUser, type User } from "@/lib/db/accounts/users";
import { lockMember } from "@/lib/db/campaigns/annotating/member";
import { releaseSlots } from "@/lib/db/campaigns/annotating/slots";
import { requireCampaign } from "@/lib/db/campaigns/read-campaign";
import { audit } from "../shared/audit";
import { defineUseCase } from "../shared/define-use-case";
import { label } from "../shared/fields";
import { readBlindnessRisks } from "./blindness-risks";
import { campaignId, quotaField } from "./fields";
import { requireAnnotators } from "./plan-campaign";

/** Adds a person, brings one back, or sets their quota. Without a quota they have none. */
export const putAnnotator = defineUseCase({
  access: "researcher",
  input: z.object({ id: campaignId, name: label, quota: quotaField.optional() }),
  run: (context, { id, name, quota = null }): Promise<{ warnings: string[] }> =>
    context.db.$transaction(async (tx) => {
      const campaign = await requireCampaign(tx, id);
      const [user] = (await requireAnnotators(tx, [name])) as [User];
      if (await tx.campaignMember.count({ where: { campaignId: id, name: user.name, userId: null } })) {
        throw new AppError(
          "conflict",
          `This campaign already holds imported labels under the name ${user.name}.`,
        );
      }
      await tx.campaignMember.upsert({
        where: { userId_campaignId: { userId: user.id, campaignId: id } },
        create: { campaignId: id, userId: user.id, name: user.name, quota },
        update: { quota, removedAt: null },
      });
      await audit(context, tx, "campaign.annotator_set", `${campaign.name}: ${user.name}`);
      return { warnings: await readBlindnessRisks(tx, campaign) };
    }),
});

/** Takes a person out of the queue. Their labels stay, and the item that they had open is handed on. */
export const removeAnnotator = defineUseCase({
  access: "researcher",
  input: z.object({ id: campaignId, name: label }),
  run: (context, { id, name }): Promise<void> =>
    context.db.$transaction(async (tx) => {
      const campaign = await requireCampaign(tx, id);
      const user = await findUser(tx, name);
      const member = user && (await lockMember(tx, user.id, { campaignId: id }));
      if (!member) throw new AppError("not_found", `${name} is not one of this campaign's annotators.`);
      await tx.campaignMember.update({ where: { id: member.id }, data: { removedAt: context.now() } });
      await releaseSlots(tx, { memberId: member.id });
      await audit(context, tx, "campaign.annotator_removed", `${campaign.name}: ${user.name}`);
    }),
});
