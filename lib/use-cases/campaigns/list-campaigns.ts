import { z } from "zod";
import type { Campaign } from "@/lib/core/campaigns/campaign";
import { readCampaigns, requireCampaign } from "@/lib/db/campaigns/read-campaign";
import { readCampaignProgress } from "@/lib/db/campaigns/read-progress";
import { defineUseCase } from "../shared/define-use-case";
import { noInput } from "../shared/fields";
import { campaignId } from "./fields";

export interface ListedCampaign extends Campaign {
  labelsWanted: number;
  labelsGiven: number;
}

export const listCampaigns = defineUseCase({
  access: "researcher",
  input: noInput,
  async run({ db }): Promise<ListedCampaign[]> {
    const campaigns = await readCampaigns(db);
    const progress = await readCampaignProgress(
      db,
      campaigns.map(({ id }) => id),
    );
    return campaigns.map((campaign) => {
      const { wanted = 0, given = 0 } = progress.find((row) => row.campaignId === campaign.id) ?? {};
      return { ...campaign, labelsWanted: wanted, labelsGiven: given };
    });
  },
});

export const viewCampaign = defineUseCase({
  access: "researcher",
  input: z.object({ id: campaignId }),
  run: ({ db }, { id }): Promise<Campaign> => requireCampaign(db, id),
});
