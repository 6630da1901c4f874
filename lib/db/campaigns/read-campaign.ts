import type { Campaign } from "@/lib/core/campaigns/campaign";
import { AppError } from "@/lib/core/shared/errors";
import type { Prisma } from "../generated/client";
import type { Db } from "../shared/client";
import { fromStored } from "../shared/stored-json";

/** Newest first. */
export async function readCampaigns(db: Db, where?: Prisma.CampaignWhereInput): Promise<Campaign[]> {
  const omit = { salt: true, authorId: true } as const;
  const members = { where: { simulated: true, machine: false, excludedAt: null }, select: { id: true } };
  const rows = await db.campaign.findMany({ where, omit, include: { members }, orderBy: { id: "desc" } });
  return rows.map(({ members: simulated, ...row }) => ({
    ...row,
    questions: fromStored.campaignQuestions(row.questions),
    sample: fromStored.campaignSample(row.sample),
    simulated: simulated.length > 0,
  }));
}

export async function requireCampaign(db: Db, id: number): Promise<Campaign> {
  const [campaign] = await readCampaigns(db, { id });
  if (!campaign) throw new AppError("not_found", `There is no campaign ${id}.`);
  return campaign;
}
