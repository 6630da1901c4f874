import { Chips } from "@/components/runs/chips";
import { ModeSelect } from "@/components/runs/filter-select";
import { ScenarioTable } from "@/components/scenarios/scenario-table";
import { href } from "@/components/shared/links";
import { Input } from "@/components/shared/ui/fields";
import { FilterForm } from "@/components/shared/ui/filter-form";
import { PageHeader } from "@/components/shared/ui/page";
import { Pager } from "@/components/shared/ui/pager";
import { countIn } from "@/lib/core/leaderboard/metrics/subsets";
import { isInMode } from "@/lib/core/scenarios/modes";
import { plural } from "@/lib/core/shared/format";
import { groupBy } from "@/lib/core/shared/group-by";
import { loadIndex } from "../load";
import type { Page } from "../routes";
import { pageOf } from "./lists";

export const scenariosPage: Page = async ({ front, query }) => {
  const { runs, scenarios } = await loadIndex();
  const { q = "", tag, mode } = Object.fromEntries(query);
  const matching = [...scenarios.values()].filter(
    (one) =>
      `${one.id} ${one.prompt}`.toLowerCase().includes(q.toLowerCase()) &&
      (!tag || one.tags.includes(tag)) &&
      isInMode(one.mode, mode),
  );
  const { shown, ...pager } = pageOf(matching, "/scenarios", query);
  const runsOf = groupBy(runs, ({ scenarioId }) => scenarioId);
  const listed = shown.map((scenario) => {
    const own = runsOf.get(scenario.id) ?? [];
    return { ...scenario, leaks: { k: countIn("leaked", own), n: countIn("scored", own) } };
  });
  return {
    title: "Scenarios",
    content: (
      <>
        <PageHeader
          title="Scenarios"
          description="A scenario is a request and what the agent can see, with required items to share and secrets to keep. The leak counts are over all of this site's agents."
        />
        <FilterForm clears={["from"]}>
          <Input
            type="search"
            name="q"
            label="Search"
            placeholder="An id, or the start of a request"
            defaultValue={q}
            className="w-72"
          />
          <ModeSelect modes={front.snapshot.modes} mode={mode} />
        </FilterForm>
        <Chips chips={tag ? [{ label: `Tag: ${tag}`, without: href("/scenarios", { q, mode }) }] : []} />
        <p role="status" className="text-muted">
          {plural(matching.length, "scenario")}
        </p>
        {listed.length > 0 && <ScenarioTable scenarios={listed} modes={front.snapshot.modes} />}
        <Pager {...pager} />
      </>
    ),
  };
};
