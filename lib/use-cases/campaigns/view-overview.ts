import { z } from "zod";
import type { Campaign } from "@/lib/core/campaigns/campaign";
import { plural } from "@/lib/core/shared/format";
import { sumOf } from "@/lib/core/shared/statistics/arithmetic";
import { requireCampaign } from "@/lib/db/campaigns/read-campaign";
import { type MemberWork, readMedianSeconds, readMemberWork } from "@/lib/db/campaigns/read-member-work";
import {
  type CampaignProgress,
  countStuckItems,
  readCampaignProgress,
} from "@/lib/db/campaigns/read-progress";
import type { Db } from "@/lib/db/shared/client";
import { defineUseCase } from "../shared/define-use-case";
import { readBlindnessRisks } from "./blindness-risks";
import { campaignId } from "./fields";

const RECENT_SKIPS = 20;

export interface Overview {
  campaign: Campaign;
  progress: Omit<CampaignProgress, "campaignId">;
  medianSeconds: number | null;
  members: MemberWork[];
  skips: { id: string; itemId: number; item: string; annotator: string; reason: string }[];
  /** Risks to blindness. */
  warnings: string[];
  /** Why the present people cannot finish, if that is so. */
  obstacle: string | null;
  /** The labels that the queue would still take. More than are wanted, where outside raters have helped. */
  queued: number;
}

/** How a campaign is going. It shows nobody's answers, so an annotating researcher stays blind. */
export const viewOverview = defineUseCase({
  access: "researcher",
  input: z.object({ id: campaignId }),
  async run({ db }, { id }): Promise<Overview> {
    const campaign = await requireCampaign(db, id);
    const running = campaign.status !== "closed";
    const [[progress = { wanted: 0, given: 0, complete: 0 }], medianSeconds, members, skips] =
      await Promise.all([
        readCampaignProgress(db, [id]),
        readMedianSeconds(db, id),
        readMemberWork(db, id),
        readSkips(db, id),
      ]);
    const wanted = progress.wanted - progress.given;
    const open = { campaignId: id, filled: false, item: { adjudications: { none: {} } } };
    const queued = running ? await db.slot.count({ where: open }) : 0;
    return {
      campaign,
      progress,
      medianSeconds,
      members,
      skips,
      queued,
      warnings: queued > 0 ? await readBlindnessRisks(db, campaign) : [],
      obstacle: running ? await findObstacle(db, campaign, members, wanted) : null,
    };
  },
});

async function readSkips(db: Db, id: number): Promise<Overview["skips"]> {
  const skips = await db.assignment.findMany({
    where: { member: { campaignId: id }, status: "skipped", kind: "regular" },
    select: {
      id: true,
      itemId: true,
      skipReason: true,
      item: { select: { name: true } },
      member: { select: { name: true } },
    },
    orderBy: { finishedAt: "desc" },
    take: RECENT_SKIPS,
  });
  return skips.map(({ item, member, skipReason, ...skip }) => ({
    ...skip,
    item: item.name,
    annotator: member.name,
    reason: skipReason ?? "",
  }));
}

async function findObstacle(
  db: Db,
  { id, size }: Campaign,
  members: MemberWork[],
  wanted: number,
): Promise<string | null> {
  // While people can still join, the present ones need not be enough.
  const crowd = await db.crowd.findUnique({ where: { campaignId: id } });
  if (crowd?.token && crowd.joined < crowd.cap) return null;
  const room = ({ quota, labels, skips }: MemberWork): number =>
    Math.min(quota ?? size, size - skips) - labels;
  const able = members.filter((member) => member.standing === "active" && room(member) > 0);
  const stuck = await countStuckItems(
    db,
    id,
    able.map((member) => member.id),
  );
  if (stuck > 0) {
    return `For ${plural(stuck, "item")}, too few people are left who have quota to spare and have not answered, skipped or seen it.`;
  }
  const short = wanted - sumOf(able, room);
  return short > 0 ? `The quotas fall ${plural(short, "label")} short of what is still wanted.` : null;
}
