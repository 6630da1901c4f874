import { z } from "zod";
import type { Queue } from "@/lib/core/campaigns/annotating/assignment";
import { progressOf } from "@/lib/core/campaigns/annotating/standing";
import { AppError } from "@/lib/core/shared/errors";
import { type Member, readMemberships } from "@/lib/db/campaigns/annotating/member";
import { readStanding } from "@/lib/db/campaigns/annotating/read-standing";
import { requireCampaign } from "@/lib/db/campaigns/read-campaign";
import { type Context, raterOf, userOf } from "@/lib/use-cases/shared/context";
import { defineUseCase } from "@/lib/use-cases/shared/define-use-case";
import { noInput } from "@/lib/use-cases/shared/fields";
import { campaignId } from "../fields";

/** The campaigns that the caller is in, newest first. */
export const listQueues = defineUseCase({
  access: "member",
  input: noInput,
  async run(context): Promise<Queue[]> {
    const members = await readMemberships(context.db, userOf(context).id);
    return Promise.all(members.map((member) => queueOf(context, member)));
  },
});

export const viewQueue = defineUseCase({
  access: "rater",
  input: z.object({ id: campaignId }),
  async run(context, { id }): Promise<Queue> {
    const members = await readMemberships(context.db, raterOf(context));
    const member = members.find((candidate) => candidate.campaignId === id);
    if (member) return queueOf(context, member);
    await requireCampaign(context.db, id);
    throw new AppError("forbidden", "You are not one of this campaign's annotators.");
  },
});

async function queueOf({ db, now }: Context, member: Member): Promise<Queue> {
  const { campaignId: id, task, status, guidelineVersion: version } = member;
  const { text, campaign } = await db.guideline.findUniqueOrThrow({
    where: { campaignId_version: { campaignId: id, version } },
    select: { text: true, campaign: { select: { name: true } } },
  });
  const last = await db.assignment.findFirst({
    where: { memberId: member.id, finishedAt: { gt: member.movedAt ?? new Date(0) } },
    orderBy: { finishedAt: "desc" },
    select: { id: true },
  });
  const { done, left } = progressOf(await readStanding(db, member, now()));
  return {
    id,
    name: campaign.name,
    task,
    status,
    guidelines: { version, text },
    previous_id: last?.id ?? null,
    progress: { done, left: status === "closed" ? 0 : left },
  };
}
