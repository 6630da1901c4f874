import { z } from "zod";
import { POOL_TASKS } from "@/lib/core/campaigns/tasks";
import type { Fate } from "@/lib/core/scenarios/pools/apply-decision";
import { readCampaigns, requireCampaign } from "@/lib/db/campaigns/read-campaign";
import { listPools } from "@/lib/db/scenarios/pools/pools";
import { defineUseCase } from "@/lib/use-cases/shared/define-use-case";
import { integer, label } from "@/lib/use-cases/shared/fields";
import { countFates, planDecisions } from "./plan-decisions";

export interface PoolSources {
  pools: string[];
  pool?: string;
  campaigns: { id: number; name: string }[];
  /** What the chosen campaign's decisions would make of its pool. */
  chosen: { id: number; poolName: string; fates: Record<Fate, number> } | null;
}

/** What a new pool can be made from. Without a choice, the newest campaign is shown. */
export const preparePool = defineUseCase({
  access: "researcher",
  input: z.object({ campaign: integer.optional(), pool: label.optional() }),
  async run(context, { campaign: id, pool }): Promise<PoolSources> {
    const { db } = context;
    const campaigns = await readCampaigns(db, { task: { in: POOL_TASKS } });
    const campaign = id === undefined ? campaigns[0] : await requireCampaign(db, id);
    return {
      pools: (await listPools(db)).map(({ name }) => name),
      pool,
      campaigns: campaigns.map((known) => ({ id: known.id, name: known.name })),
      chosen: campaign
        ? {
            id: campaign.id,
            poolName: campaign.poolName,
            fates: countFates(await planDecisions(context, campaign)),
          }
        : null,
    };
  },
});
