import { z } from "zod";
import { requireCampaign } from "@/lib/db/campaigns/read-campaign";
import { lockUntilCommit } from "@/lib/db/shared/locks";
import { authorIdOf } from "../shared/context";
import { defineUseCase } from "../shared/define-use-case";
import { campaignId, guidelinesField } from "./fields";

/** Stores changed guidelines as a new version. Every label records the version that it was given under. */
export const reviseGuidelines = defineUseCase({
  access: "researcher",
  input: z.object({ id: campaignId, text: guidelinesField }),
  run: (context, { id, text }): Promise<{ version: number }> =>
    context.db.$transaction(async (tx) => {
      await lockUntilCommit(tx, `guidelines ${id}`);
      const { guidelineVersion: current } = await requireCampaign(tx, id);
      if (await tx.guideline.count({ where: { campaignId: id, version: current, text } }))
        return { version: current };
      const version = current + 1;
      await tx.guideline.create({
        data: { campaignId: id, version, text, authorId: authorIdOf(context), createdAt: context.now() },
      });
      await tx.campaign.update({ where: { id }, data: { guidelineVersion: version } });
      return { version };
    }),
});
