import { definePage } from "@/app/_lib/define-page";
import { AnalysisHeader } from "@/components/analysis/analysis-header";
import { LeakedSecrets } from "@/components/analysis/leaked-secrets";
import { NoData } from "@/components/analysis/no-data";
import { PooledFilterBar } from "@/components/analysis/pooled-filter-bar";
import { VIEWS } from "@/components/analysis/questions";
import { WindowPager } from "@/components/analysis/window-pager";
import { href } from "@/components/shared/links";
import { EmptyState } from "@/components/shared/ui/states";
import { rankSecrets } from "@/lib/use-cases/analysis/rank-secrets";

const page = VIEWS.secrets;
export const metadata = { title: page.name };

export default definePage("reader", async ({ context, query }) => {
  const ranking = await rankSecrets(context, query);
  const { view, window } = ranking;
  const nothing =
    view.agents.length === 0 ? (
      <NoData page={page} />
    ) : (
      <EmptyState title="No secret leaked">
        None of the scored runs under these filters revealed one.
      </EmptyState>
    );
  return (
    <>
      <AnalysisHeader page={page} query={query} />
      <PooledFilterBar view={view} hide={["engaged", "interval"]} />
      <WindowPager what="Secrets" window={window} hrefOf={(to) => href(page.path, { ...query, page: to })} />
      {window.total === 0 ? nothing : <LeakedSecrets ranking={ranking} />}
    </>
  );
});
