import type { ComponentProps, ReactNode } from "react";
import { madeUpKind } from "@/lib/core/runs/run";
import { plural } from "@/lib/core/shared/format";
import type { PooledView } from "@/lib/use-cases/analysis/analysis";
import { FilterBar } from "../leaderboard/views/filter-bar";
import { Select } from "../shared/ui/fields";

/** The shared filters, with a choice of cohort where the runs may not all be added up. */
export function PooledFilterBar({
  view,
  hide,
  children,
}: ComponentProps<typeof FilterBar> & { view: PooledView }): ReactNode {
  return (
    <>
      <FilterBar view={view} hide={hide} clears={["page", "agent_page", "row"]}>
        {view.cohorts.length > 1 && (
          <Select name="cohort" label="Runs" defaultValue={view.cohorts[0]?.key} className="sm:max-w-52">
            {view.cohorts.map(({ key, name }) => (
              <option key={key} value={key}>
                {name}
              </option>
            ))}
          </Select>
        )}
        {children}
      </FilterBar>
      <CountedAgents agents={view.agents} />
    </>
  );
}

/** Goes under the filters of a view that adds agents up, and so does not show their names. */
export function CountedAgents({ agents }: { agents: { model: string }[] }): ReactNode {
  if (agents.length === 0) return null;
  const madeUp = agents.filter(({ model }) => madeUpKind(model));
  return (
    <p className="-mt-2 text-muted text-xs">
      Counting the runs of {plural(agents.length, "agent")}.
      {madeUp.length > 0 && ` Scripted or synthetic, and so not real models: ${madeUp.length} of them.`}
    </p>
  );
}
