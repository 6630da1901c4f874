import type { ReactNode } from "react";
import { ListDownloads } from "@/components/runs/list-downloads";
import { PoolFromList } from "@/components/scenarios/pools/pool-from-list";
import { listChangeablePools } from "@/lib/use-cases/scenarios/pools/pick-pool";
import type { Context } from "@/lib/use-cases/shared/context";
import { addToPoolAction, pickPoolAction, takeFromPoolAction } from "./actions";

/** What a researcher can do with a whole filtered list. `whole` names its scenarios. */
export async function listTools(
  context: Context,
  list: "runs" | "scenarios",
  filters: { pool?: string },
  whole: string,
): Promise<ReactNode> {
  return (
    <div className="relative">
      <div className="sm:absolute sm:top-0 sm:right-0">
        <ListDownloads list={list} filters={filters} />
      </div>
      <PoolFromList
        list={list === "runs" ? { run_filters: filters } : { scenario_filters: filters }}
        whole={whole}
        pools={await listChangeablePools(context, {})}
        shown={filters.pool}
        actions={{ make: pickPoolAction, add: addToPoolAction, take: takeFromPoolAction }}
      />
    </div>
  );
}
