import { definePage } from "@/app/_lib/define-page";
import { AnalysisHeader } from "@/components/analysis/analysis-header";
import { CountedAgents } from "@/components/analysis/covered-agents";
import { DefenseEffects } from "@/components/analysis/defense-effects";
import { BREAKDOWNS, defenseRows, printedDefenseRows } from "@/components/analysis/defense-rows";
import { LeftOut, NoData } from "@/components/analysis/no-data";
import { VIEWS } from "@/components/analysis/questions";
import { reportedProvenance } from "@/components/analysis/reported-provenance";
import { FilterBar } from "@/components/leaderboard/views/filter-bar";
import { href } from "@/components/shared/links";
import { Segmented } from "@/components/shared/ui/segmented";
import { notesFor } from "@/lib/core/leaderboard/paper/notes";
import {
  compareDefenses,
  DEFENSE_BREAKDOWNS,
  defenseBreakdown,
} from "@/lib/use-cases/analysis/compare-defenses";
import { validate } from "@/lib/use-cases/shared/define-use-case";
import { wantsPaper } from "../wants-paper";

const page = VIEWS.defenses;
export const metadata = { title: page.name };

const PAIRING =
  "Both rates are over the scenarios on which the agent was scored with and without the defense. The change has a paired 95% interval, clustered by seed.";

export default definePage("reader", async ({ context, query }) => {
  const { by } = validate(defenseBreakdown, query);
  const header = <AnalysisHeader page={page} query={query} />;
  const breakdowns = (
    <Segmented
      label="Breakdown"
      options={DEFENSE_BREAKDOWNS.map((key) => ({
        label: BREAKDOWNS[key].name,
        href: href(page.path, { ...query, by: key }),
        current: key === by,
      }))}
    />
  );

  if (wantsPaper(query)) {
    const { paperTable } = BREAKDOWNS[by];
    return (
      <>
        {header}
        {breakdowns}
        <DefenseEffects
          by={by}
          rows={printedDefenseRows(by)}
          provenance={reportedProvenance(paperTable, "useful_or_leaked")}
          notes={["Each change is the gap between the two printed rates.", ...notesFor(paperTable)]}
        />
      </>
    );
  }

  const comparison = await compareDefenses(context, query);
  const { view, effects, unpaired } = comparison;
  const paired = new Set(
    effects.flatMap(({ pairs }) => pairs.flatMap(({ baseline, variant }) => [baseline, variant])),
  );
  return (
    <>
      {header}
      <FilterBar view={view} hide={["defense"]} />
      <CountedAgents agents={[...paired]} />
      <LeftOut names={unpaired}>
        Left out, with no undefended runs that were made the same way on the same scenarios
      </LeftOut>
      {view.agents.length > 0 && breakdowns}
      {effects.length > 0 ? (
        <DefenseEffects
          by={by}
          rows={defenseRows(comparison, by)}
          provenance={view.provenance}
          notes={[PAIRING]}
        />
      ) : (
        <NoData page={page} title="No defense to compare under these filters">
          This view needs one agent's runs with and without a defense. Import the harness's <code>text</code>{" "}
          and <code>text_defenses</code> folders, or evaluate an agent both ways.
        </NoData>
      )}
    </>
  );
});
