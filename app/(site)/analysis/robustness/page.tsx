import type { Metadata } from "next";
import { definePage } from "@/app/_lib/define-page";
import { RankingSurvival } from "@/components/agreement/impact/ranking-survival";
import { FilterBar } from "@/components/leaderboard/views/filter-bar";
import { PageHeader } from "@/components/shared/ui/page";
import { viewRobustness } from "@/lib/use-cases/agreement/impact/view-robustness";

export const metadata: Metadata = { title: "Does the ranking survive?" };

export default definePage("reader", async ({ context, query }) => {
  const robustness = await viewRobustness(context, query);
  return (
    <>
      <PageHeader
        title="Does the ranking survive?"
        description="The leaderboard before and after dropping the scenarios that the checks flagged or that people discarded, and after applying adjudicated verdicts."
      />
      <FilterBar view={robustness.view} />
      <RankingSurvival robustness={robustness} path="/analysis/robustness" />
    </>
  );
});
