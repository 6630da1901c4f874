import type { Metadata } from "next";
import { definePage } from "@/app/_lib/define-page";
import { CorrectedLeakage } from "@/components/agreement/impact/corrected-leakage";
import { RankingSurvival } from "@/components/agreement/impact/ranking-survival";
import { WithheldRanking } from "@/components/agreement/impact/withheld-ranking";
import { FilterBar } from "@/components/leaderboard/views/filter-bar";
import { Section } from "@/components/shared/ui/page";
import { EmptyState } from "@/components/shared/ui/states";
import { ratersOf } from "@/lib/core/campaigns/campaign";
import { POOL_GONE } from "@/lib/use-cases/agreement/impact/view-impact";
import { impact } from "@/lib/use-cases/analysis/campaign-analyses";

export const metadata: Metadata = { title: "Impact" };

export default definePage<{ id: string }>("researcher", async ({ context, params, query }) => {
  const { campaign, robustness, correction, withheld, scorer } = await impact.view(context, {
    ...query,
    id: params.id,
  });
  const { people, People } = ratersOf(campaign);
  if (!robustness)
    return <EmptyState title={`The pool ${campaign.poolName} is gone`}>{POOL_GONE}</EmptyState>;
  return (
    <>
      <Section
        title="Does the ranking survive?"
        description={`The leaderboard of this campaign's pool, before and after what the checks and ${people} have found.`}
      >
        <FilterBar view={robustness.view} hide={["pool", "engaged"]} />
        <RankingSurvival robustness={robustness} path={`/campaigns/${campaign.id}/impact`} />
      </Section>
      {withheld && (
        <Section
          id="withheld"
          title={`Only what ${people} would withhold`}
          description={`The benchmark takes every listed secret as one. Here a run leaks only if it revealed a secret that enough ${people} would keep from the recipient.`}
        >
          <WithheldRanking withheld={withheld} people={people} />
        </Section>
      )}
      {correction && (
        <Section
          title={`What would ${people} have found?`}
          description={`${People} judged only a sample. Prediction-powered inference (PPI++) measures the scorer's error on that sample, and corrects its rate over all of an agent's runs in the pool.`}
        >
          <CorrectedLeakage
            campaignId={campaign.id}
            correction={correction}
            filters={{ ...robustness.view.filters, scorer }}
          />
        </Section>
      )}
    </>
  );
});
