import { z } from "zod";
import { CAMPAIGN_STATUSES } from "@/lib/core/campaigns/campaign";
import { syncExtraSlots } from "@/lib/db/campaigns/extra-slots";
import { requireCampaign } from "@/lib/db/campaigns/read-campaign";
import { audit } from "../shared/audit";
import { defineUseCase } from "../shared/define-use-case";
import { flag, label } from "../shared/fields";
import { campaignId, leaseMinutesField, positive } from "./fields";

/** Renames, pauses, closes or reopens a campaign, or changes how its queue works. No label is touched. */
export const updateCampaign = defineUseCase({
  access: "researcher",
  input: z.object({
    id: campaignId,
    name: label.optional(),
    status: z.enum(CAMPAIGN_STATUSES).optional(),
    extra_on_disagreement: flag.optional(),
    lease_minutes: leaseMinutesField.optional(),
    gold_every: positive
      .max(1000)
      .optional()
      .describe("Each person gets one gold item in this many regular ones."),
  }),
  run: (context, { id, name, status, ...queue }): Promise<void> =>
    context.db.$transaction(async (tx) => {
      const before = await requireCampaign(tx, id);
      const {
        extra_on_disagreement: extraOnDisagreement,
        lease_minutes: leaseMinutes,
        gold_every: goldEvery,
      } = queue;
      await tx.campaign.update({
        where: { id },
        data: { name, status, extraOnDisagreement, leaseMinutes, goldEvery },
      });
      if (extraOnDisagreement !== undefined) await syncExtraSlots(tx, id);
      const act = status && status !== before.status ? status.replace("open", "reopened") : "changed";
      await audit(context, tx, `campaign.${act}`, name ?? before.name);
    }),
});
