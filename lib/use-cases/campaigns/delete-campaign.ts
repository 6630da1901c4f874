import { z } from "zod";
import { AppError } from "@/lib/core/shared/errors";
import { lockAllMembers } from "@/lib/db/campaigns/annotating/member";
import { requireCampaign } from "@/lib/db/campaigns/read-campaign";
import { audit } from "../shared/audit";
import { defineUseCase } from "../shared/define-use-case";
import { campaignId } from "./fields";

/** For a campaign that was opened by mistake. One that holds people's work can only be closed. */
export const deleteCampaign = defineUseCase({
  access: "researcher",
  input: z.object({ id: campaignId }),
  run: (context, { id }): Promise<void> =>
    context.db.$transaction(async (tx) => {
      const { name } = await requireCampaign(tx, id);
      await lockAllMembers(tx, id);
      const where = { item: { campaignId: id } };
      const labels = await tx.assignment.count({ where: { ...where, status: "submitted" } });
      if (labels + (await tx.adjudication.count({ where })) > 0) {
        throw new AppError(
          "conflict",
          `"${name}" holds labels or decisions, so it cannot be deleted. Close it instead.`,
        );
      }
      await tx.campaign.delete({ where: { id } });
      await audit(context, tx, "campaign.deleted", name);
    }),
});
