import { definePage } from "@/app/_lib/define-page";
import { RankingSurvival } from "@/components/agreement/impact/ranking-survival";
import { analysisPath } from "@/components/analysis/questions";
import { FilterBar } from "@/components/leaderboard/views/filter-bar";
import { PageHeader } from "@/components/shared/ui/page";
import { robustness } from "@/lib/use-cases/analysis/robustness";

const { about } = robustness;
export const metadata = { title: about.title };

export default definePage("reader", async ({ context, query }) => {
  const shown = await robustness.view(context, query);
  return (
    <>
      <PageHeader title={about.title} description={about.summary} />
      <FilterBar view={shown.view} />
      <RankingSurvival robustness={shown} path={analysisPath(about)} />
    </>
  );
});
