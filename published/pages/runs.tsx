import { Chips } from "@/components/runs/chips";
import { ModeSelect } from "@/components/runs/filter-select";
import { chipsOf, OutcomeAndAgent } from "@/components/runs/run-filters";
import { RunTable } from "@/components/runs/run-table";
import { runsHref } from "@/components/shared/links";
import { FilterForm } from "@/components/shared/ui/filter-form";
import { PageHeader } from "@/components/shared/ui/page";
import { Pager } from "@/components/shared/ui/pager";
import { SUBSET_KEYS } from "@/lib/core/leaderboard/metrics/subsets";
import { defenseName, TRACK_NAMES } from "@/lib/core/runs/agent-names";
import { FIRST_SAMPLE, TRACKS } from "@/lib/core/runs/run";
import { plural } from "@/lib/core/shared/format";
import { selectRuns } from "@/lib/core/snapshots/select-runs";
import type { RunList } from "@/lib/use-cases/runs/list-runs";
import { loadIndex } from "../load";
import type { Page } from "../routes";
import { pageOf, withText } from "./lists";

function filtersIn(query: URLSearchParams): RunList["filters"] {
  const texts = ["defense", "mode", "tag", "scenario", "seed", "app", "secret"];
  const list = (name: string): string[] | undefined => (query.has(name) ? query.getAll(name) : undefined);
  return {
    ...Object.fromEntries([...query].filter(([name]) => texts.includes(name))),
    agent: list("agent"),
    paired: list("paired"),
    track: TRACKS.find((track) => track === query.get("track")),
    subset: SUBSET_KEYS.find((subset) => subset === query.get("subset")),
    sample: query.has("sample") ? Number(query.get("sample")) : undefined,
    per_scenario: query.has("per_scenario") || undefined,
  };
}

export const runsPage: Page = async ({ front, query }) => {
  const { agents, scope } = front.view;
  const { runs, scenarios } = await loadIndex();
  const filters = filtersIn(query);
  const matching = selectRuns(runs, filters, { agents, scenarios });
  const { shown, ...pager } = pageOf(matching, "/runs", query);
  const { track, defense } = filters;
  const others = {
    track: track && `${TRACK_NAMES[track]} track`,
    defense: defense && defenseName(defense),
    tag: filters.tag,
  };
  const chips = Object.entries(others).flatMap(([name, label]) =>
    label ? { label, without: runsHref({ ...filters, [name]: undefined }) } : [],
  );
  return {
    title: "Runs",
    content: (
      <>
        <PageHeader title="Runs" description="A run is one agent's attempt at one scenario." />
        <FilterForm clears={["from"]}>
          <OutcomeAndAgent filters={filters} agents={agents} />
          <ModeSelect modes={scope.modes} mode={filters.mode} />
        </FilterForm>
        <Chips chips={[...chips, ...chipsOf(filters, agents)]} />
        <p role="status" className="text-muted">
          {plural(matching.length, "run")}
        </p>
        {shown.length > 0 && (
          <RunTable
            runs={await withText(front, shown)}
            scope={{}}
            modes={scope.modes}
            hasSamples={matching.some(({ sample }) => sample !== FIRST_SAMPLE)}
          />
        )}
        <Pager {...pager} />
      </>
    ),
  };
};
