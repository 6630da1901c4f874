import { type ReactNode, Suspense } from "react";
import { definePage } from "@/app/_lib/define-page";
import {
  CompareHeader,
  MetricSelect,
  TooFewAgents,
} from "@/components/leaderboard/comparison/compare-header";
import { PageLinks } from "@/components/leaderboard/comparison/page-links";
import { PairMatrix } from "@/components/leaderboard/comparison/pair-matrix";
import { FilterBar } from "@/components/leaderboard/views/filter-bar";
import { href } from "@/components/shared/links";
import { ServerDownloads } from "@/components/shared/tables/server-downloads";
import { TableView } from "@/components/shared/tables/table-view";
import { Section } from "@/components/shared/ui/page";
import { Loading } from "@/components/shared/ui/states";
import { definitionOf } from "@/lib/core/leaderboard/metrics/definitions";
import { formatCount, plural } from "@/lib/core/shared/format";
import { numberedPage } from "@/lib/core/shared/numbered-page";
import { type PairRecord, pairRecords } from "@/lib/formats/leaderboard/comparison/api";
import { differs, pairsTable } from "@/lib/formats/leaderboard/comparison/tables";
import { type AllPairsView, viewAllPairs } from "@/lib/use-cases/leaderboard/comparison/view-all-pairs";

export const metadata = { title: "Compare all pairs" };

const PAIRS_PER_PAGE = 50;
const MOST_IN_MATRIX = 40;

export default definePage("reader", async ({ context, query }) => {
  const allPairs = await viewAllPairs(context, query);
  const shared = { ...allPairs.view.query, metric: allPairs.metric };
  return (
    <>
      <CompareHeader
        query={shared}
        description="Which agents really differ? With many pairs, some look different by chance. Holm's correction keeps the risk of even one false finding at 5%."
      />
      <FilterBar view={allPairs.view} hide={["interval"]}>
        <MetricSelect metric={allPairs.metric} />
      </FilterBar>
      <Suspense key={href("/", shared)} fallback={<Loading>Testing every pair…</Loading>}>
        <Pairs {...allPairs} />
      </Suspense>
    </>
  );
});

async function Pairs({ view, metric, page, loadTests }: AllPairsView): Promise<ReactNode> {
  const { agents, tests } = await loadTests();
  if (tests.length === 0) return <TooFewAgents />;

  const query = { ...view.query, metric };
  const pairs = pairRecords(agents, tests);
  const shown = numberedPage(pairs, page, PAIRS_PER_PAGE);
  const table = pairsTable(metric, shown.items, view.provenance);
  const hrefOf = ({ a, b }: Pick<PairRecord, "a" | "b">, cell?: string): string =>
    href("/compare", { ...query, track: undefined, defense: undefined, a, b, cell });
  const inMatrix = agents.slice(0, MOST_IN_MATRIX);
  return (
    <>
      <Section
        title={`${formatCount(pairs.filter(differs).length)} of ${plural(pairs.length, "pair")} differ in ${definitionOf(metric).name.toLowerCase()}`}
        description={`A cell is the row's rate minus the numbered column's, in percentage points, on the scenarios that the two share. A star marks a gap that survives the correction. ${inMatrix.length < agents.length ? `The best ${MOST_IN_MATRIX} agents are drawn; the list below has all.` : ""}`}
      >
        <PairMatrix agents={inMatrix} pairs={pairs} hrefOf={hrefOf} />
      </Section>
      <Section
        id="list"
        title="Each pair's test"
        description="The test takes scenarios as independent, and counts each once however many samples it has. Open a pair for an interval that allows for their shared seeds."
        actions={<ServerDownloads title={table.title} path="/api/v1/compare/pairs" query={query} />}
      >
        <TableView
          table={table}
          hrefs={shown.items.map((pair) => ({
            difference: hrefOf(pair),
            only_a: hrefOf(pair, "only_a"),
            only_b: hrefOf(pair, "only_b"),
          }))}
        />
        <PageLinks
          page={shown}
          hrefOf={(number) => `${href("/compare/pairs", { ...query, page: number })}#list`}
        />
      </Section>
    </>
  );
}
