import type { Campaign } from "@/lib/core/campaigns/campaign";
import { ALL_RUNS } from "@/lib/core/leaderboard/views/filters";
import { ADJUDICATED, ORIGINAL } from "@/lib/core/scoring/scored-by";
import { requireCampaign } from "@/lib/db/campaigns/read-campaign";
import { campaignId } from "@/lib/use-cases/campaigns/fields";
import { defineUseCase } from "@/lib/use-cases/shared/define-use-case";
import { type Correction, correctLeakage } from "./correct-leakage";
import { type Robustness, viewRobustness } from "./view-robustness";

export interface Impact {
  campaign: Campaign;
  robustness: Robustness;
  /** Null unless people judged outputs. */
  correction: Correction | null;
  /** The scorer whose verdicts are corrected. */
  scorer: string;
}

/** What a campaign changes about the leaderboard of its own pool. */
export const viewImpact = defineUseCase({
  access: "researcher",
  input: viewRobustness.input.omit({ pool: true, campaign: true }).extend({ id: campaignId }),
  async run(context, { id, ...filters }): Promise<Impact> {
    const campaign = await requireCampaign(context.db, id);
    const pool =
      campaign.poolId === null ? null : await context.db.pool.findUnique({ where: { id: campaign.poolId } });
    const own = ({ coherence: "discarded", verdicts: "adjudicated", items: undefined } as const)[
      campaign.task
    ];
    const robustness = await viewRobustness(context, {
      ...filters,
      pool: pool?.name ?? ALL_RUNS,
      change: filters.change ?? own,
      campaign: campaign.task === "coherence" ? id : undefined,
    });
    // Adjudicated verdicts are the labels themselves, and would make the machine look perfect on the sample.
    const scorer = filters.scorer === ADJUDICATED ? ORIGINAL : filters.scorer;
    const correction = campaign.task === "verdicts" ? await correctLeakage(context, campaign, scorer) : null;
    return { campaign, robustness, correction, scorer };
  },
});
