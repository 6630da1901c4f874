import { definePage } from "@/app/_lib/define-page";
import { AnalysisHeader } from "@/components/analysis/analysis-header";
import { DefenseFigures } from "@/components/analysis/effect-figures";
import { NoData, Notices } from "@/components/analysis/no-data";
import { CountedAgents } from "@/components/analysis/pooled-filter-bar";
import { FilterBar } from "@/components/leaderboard/views/filter-bar";
import { defenses } from "@/lib/use-cases/analysis/defenses";

const { about } = defenses;
export const metadata = { title: about.title };

export default definePage("reader", async ({ context, query }) => {
  const shown = await defenses.view(context, query);
  const { view } = shown;
  return (
    <>
      <AnalysisHeader about={about} query={query} />
      {view && <FilterBar view={view} hide={["defense"]} />}
      {view && <CountedAgents agents={view.agents} />}
      <Notices notices={shown.notices} />
      {shown.rows.length > 0 ? (
        <DefenseFigures shown={shown} query={query} />
      ) : (
        <NoData about={about} title="No defense to compare under these filters">
          This view needs one agent's runs with and without a defense. Import the harness's <code>text</code>{" "}
          and <code>text_defenses</code> folders, or evaluate an agent both ways.
        </NoData>
      )}
    </>
  );
});
