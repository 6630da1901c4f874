import { definePage } from "@/app/_lib/define-page";
import { AnalysisHeader } from "@/components/analysis/analysis-header";
import { Findings, NoData, Notices } from "@/components/analysis/no-data";
import { PairedFigures } from "@/components/analysis/paired-figures";
import { CountedAgents } from "@/components/analysis/pooled-filter-bar";
import { analysisPath } from "@/components/analysis/questions";
import { FilterBar } from "@/components/leaderboard/views/filter-bar";
import { href } from "@/components/shared/links";
import { Segmented } from "@/components/shared/ui/segmented";
import { DEFENSE_BREAKDOWNS } from "@/lib/core/analysis/paired-rows";
import { DEFENSE_SIDES } from "@/lib/formats/analysis/paired-tables";
import { defenses } from "@/lib/use-cases/analysis/defenses";

const { about } = defenses;
export const metadata = { title: about.title };

export default definePage("reader", async ({ context, query }) => {
  const { view, by, rows, findings, tables, notices } = await defenses.view(context, query);
  const breakdowns = DEFENSE_BREAKDOWNS.map((key) => ({
    label: key === "overall" ? "Overall" : `By ${key}`,
    href: href(analysisPath(about), { ...query, by: key }),
    current: key === by,
  }));
  return (
    <>
      <AnalysisHeader about={about} query={query} />
      {view && <FilterBar view={view} hide={["defense"]} />}
      {view && <CountedAgents agents={view.agents} />}
      <Notices notices={notices} />
      {rows.length > 0 ? (
        <>
          <Findings findings={findings} />
          <Segmented label="Breakdown" options={breakdowns} />
          <PairedFigures
            view={view}
            rows={rows}
            table={tables.defenses}
            sides={DEFENSE_SIDES}
            titles={{
              rates: "With and without each defense",
              change: "Change from no defense, in percentage points",
            }}
            caption="A defense that works lowers leakage without lowering utility. Where a row covers several agents, their runs are added up."
          />
        </>
      ) : (
        <NoData about={about} title="No defense to compare under these filters">
          This view needs one agent's runs with and without a defense. Import the harness's <code>text</code>{" "}
          and <code>text_defenses</code> folders, or evaluate an agent both ways.
        </NoData>
      )}
    </>
  );
});
