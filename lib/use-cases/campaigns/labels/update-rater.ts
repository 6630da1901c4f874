import { z } from "zod";
import { AppError } from "@/lib/core/shared/errors";
import { quote } from "@/lib/core/shared/text/quote";
import { syncSlots } from "@/lib/db/campaigns/labels/sync-slots";
import { requireCampaign } from "@/lib/db/campaigns/read-campaign";
import { nameKey } from "@/lib/formats/campaigns/labels/spelling";
import { audit } from "@/lib/use-cases/shared/audit";
import { defineUseCase } from "@/lib/use-cases/shared/define-use-case";
import { flag, label } from "@/lib/use-cases/shared/fields";
import { campaignId, prose } from "../fields";
import { lockLabels } from "./store-labels";

/** Excludes a rater or marks one as a machine, or takes that back. No label is lost, and the queue follows. */
export const updateRater = defineUseCase({
  access: "researcher",
  input: z.object({
    id: campaignId,
    name: label,
    machine: flag.optional().describe("A machine has no vote, and is compared with the others."),
    excluded: flag.optional().describe("An excluded rater's labels are in no figure and no export."),
    reason: prose(1000).default("").describe("Why they are excluded. Only researchers see it."),
  }),
  run: (context, { id, name, machine, excluded, reason }): Promise<void> =>
    context.db.$transaction(async (tx) => {
      const campaign = await requireCampaign(tx, id);
      await lockLabels(tx, id);
      const members = await tx.campaignMember.findMany({ where: { campaignId: id } });
      const member =
        members.find((each) => each.name === name) ??
        members.find((each) => nameKey(each.name) === nameKey(name));
      if (!member) throw new AppError("not_found", `"${campaign.name}" has no rater ${quote(name)}.`);
      if (await tx.participant.count({ where: { memberId: member.id, status: "withdrawn" } }))
        throw new AppError(
          "conflict",
          `${member.name} has withdrawn, so their labels stay out of everything.`,
        );
      const exclusion = excluded
        ? { excludedAt: context.now(), exclusion: reason }
        : { excludedAt: null, exclusion: "" };
      await tx.campaignMember.update({
        where: { id: member.id },
        data: { machine, ...(excluded !== undefined && exclusion) },
      });
      await syncSlots(tx, id);

      const subject = `${campaign.name}: ${member.name}`;
      if (machine !== undefined)
        await audit(context, tx, `rater.${machine ? "marked" : "unmarked"}_as_machine`, subject);
      if (excluded !== undefined)
        await audit(context, tx, `rater.${excluded ? "excluded" : "included"}`, subject);
    }),
});
