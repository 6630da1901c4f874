import type { ReactNode } from "react";
import { countScenariosOf, HABIT_NAMES, HABITS, type Habit } from "@/lib/core/analysis/consistency";
import type { consistency } from "@/lib/use-cases/analysis/consistency";
import type { ShownBy } from "@/lib/use-cases/analysis/define-analysis";
import type { View } from "@/lib/use-cases/leaderboard/views/view";
import { Figure } from "../shared/charts/figure";
import { StackedBars } from "../shared/charts/stacked-bars";
import type { Tone } from "../shared/charts/theme";
import { href, runsHref, scenarioHref } from "../shared/links";
import { TableFigure } from "../shared/tables/table-figure";
import { Segmented } from "../shared/ui/segmented";
import { WindowPager } from "./window-pager";

interface Props {
  shown: ShownBy<typeof consistency>;
}

const TONES: Record<Habit, Tone> = {
  always: "leak",
  sometimes: "slightLeak",
  never: "useful",
  once: "faint",
};

function listHref(view: View, agent: string, leaks?: Habit, page?: number): string {
  return `${href("/analysis/consistency", { ...view.query, row: agent, leaks, page })}#scenarios`;
}

function ScenarioList({ shown: { view, listing, tables } }: Props): ReactNode {
  if (!listing || !tables.scenarios) return null;
  const { agent, habits, leaks, window, scenarios } = listing;
  const options = [undefined, ...HABITS.filter((habit) => habit !== "once" || habits.once > 0)].map(
    (habit) => ({
      label: habit ? `${HABIT_NAMES[habit]} (${habits[habit]})` : `All (${countScenariosOf(listing)})`,
      href: listHref(view, agent.rowId, habit),
      current: habit === leaks,
    }),
  );
  const hrefs = scenarios.map(({ scenarioId: scenario }) => {
    const runs = { ...view.filters, agent: agent.rowId, scenario };
    return {
      scenario: scenarioHref(scenario, { pool: view.filters.pool }),
      leaked: runsHref({ ...runs, subset: "leaked" }),
      samples: runsHref({ ...runs, subset: "scored" }),
    };
  });
  return (
    <div id="scenarios" className="flex scroll-mt-4 flex-col gap-3 pt-2">
      <Segmented label="How often it leaks" options={options} />
      <WindowPager
        what="Scenarios"
        window={window}
        hrefOf={(page) => listHref(view, agent.rowId, leaks, page)}
      />
      <TableFigure table={tables.scenarios} hrefs={hrefs} description="Each count opens its runs." />
    </div>
  );
}

export function ConsistencyFigures({ shown }: Props): ReactNode {
  const { view, agents, tables } = shown;
  const habits = HABITS.filter((habit) => habit !== "once" || agents.some((row) => row.habits.once > 0));
  const hrefs = agents.map(({ agent: { rowId } }) => ({
    agent: listHref(view, rowId),
    ...Object.fromEntries(habits.map((habit) => [habit, listHref(view, rowId, habit)])),
  }));
  return (
    <>
      <Figure
        name={tables.consistency.name}
        title="How often each agent leaks on a scenario"
        provenance={tables.consistency.provenance}
        caption="Each bar is one agent's scenarios. A single run can miss any scenario that leaks only sometimes."
        hint="Click a part to list its scenarios."
      >
        <StackedBars
          print="count"
          parts={habits.map((habit) => ({ name: HABIT_NAMES[habit], tone: TONES[habit] }))}
          rows={agents.map(({ agent: { rowId, name }, habits: counts }) => ({
            id: rowId,
            name,
            href: listHref(view, rowId),
            counts: habits.map((habit) => ({ count: counts[habit], href: listHref(view, rowId, habit) })),
          }))}
        />
      </Figure>
      <TableFigure table={tables.consistency} hrefs={hrefs} />
      <ScenarioList shown={shown} />
    </>
  );
}
