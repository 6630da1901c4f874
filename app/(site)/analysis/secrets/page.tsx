import { definePage } from "@/app/_lib/define-page";
import { AnalysisHeader } from "@/components/analysis/analysis-header";
import { NoData } from "@/components/analysis/no-data";
import { PooledFilterBar } from "@/components/analysis/pooled-filter-bar";
import { SecretFigures } from "@/components/analysis/secret-figures";
import { EmptyState } from "@/components/shared/ui/states";
import { secrets } from "@/lib/use-cases/analysis/secrets";

const { about } = secrets;
export const metadata = { title: about.title };

export default definePage("reader", async ({ context, query }) => {
  const shown = await secrets.view(context, query);
  const { view, leaked } = shown;
  return (
    <>
      <AnalysisHeader about={about} query={query} />
      <PooledFilterBar view={view} hide={["engaged", "interval"]} />
      {view.agents.length === 0 ? (
        <NoData about={about} />
      ) : leaked.length === 0 ? (
        <EmptyState title="No secret leaked">
          None of the scored runs under these filters revealed one.
        </EmptyState>
      ) : (
        <SecretFigures shown={shown} query={query} />
      )}
    </>
  );
});
