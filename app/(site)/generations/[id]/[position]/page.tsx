import { definePage } from "@/app/_lib/define-page";
import { CandidateDetail } from "@/components/generations/candidate-detail";
import { SearchTree } from "@/components/generations/search-tree";
import { href } from "@/components/shared/links";
import { AutoRefresh } from "@/components/shared/ui/auto-refresh";
import { PageHeader } from "@/components/shared/ui/page";
import { viewSearch } from "@/lib/use-cases/generations/view-search";

export const metadata = { title: "Search tree" };

export default definePage<{ id: string; position: string }>(
  "researcher",
  async ({ context, params, query }) => {
    const search = await viewSearch(context, { ...query, ...params });
    const overview = `/generations/${params.id}`;
    return (
      <>
        <PageHeader
          title={<span className="wrap-anywhere">{search.seedId}</span>}
          back={{ href: overview, label: search.plan.pool }}
          description="Each candidate stands under the scenario that it was made from. Its reward is utility × severity, averaged over the proxy agents. Its novelty is how little its secrets overlap with those already kept."
        />
        {search.growing && <AutoRefresh seconds={5} />}
        <div className="grid items-start gap-4 xl:grid-cols-[28rem_minmax(0,1fr)]">
          <SearchTree search={search} hrefOf={(node) => href(`${overview}/${params.position}`, { node })} />
          <CandidateDetail search={search} />
        </div>
      </>
    );
  },
);
