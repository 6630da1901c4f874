import type { ComponentProps, ReactNode } from "react";
import type { PooledView } from "@/lib/use-cases/analysis/analysis";
import { FilterBar } from "../leaderboard/views/filter-bar";
import { Select } from "../shared/ui/fields";
import { CountedAgents } from "./covered-agents";

/** The shared filters, with a choice of cohort where the runs may not all be added up. */
export function PooledFilterBar({
  view,
  hide,
  children,
}: ComponentProps<typeof FilterBar> & { view: PooledView }): ReactNode {
  return (
    <>
      <FilterBar view={view} hide={hide} clears={["cursor", "page", "agent_page", "agent"]}>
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
