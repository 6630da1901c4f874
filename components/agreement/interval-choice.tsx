import type { ReactNode } from "react";
import { INTERVAL_UNIT_INFO, INTERVAL_UNITS, type IntervalUnit } from "@/lib/core/agreement/clusters";
import { href } from "../shared/links";
import { Segmented } from "../shared/ui/segmented";

/** Whether the intervals take items or scenarios as independent. `query` is what else the address keeps. */
export function IntervalChoice({
  path,
  query,
  current,
}: {
  path: string;
  query?: object;
  current: IntervalUnit;
}): ReactNode {
  return (
    <div className="flex items-center gap-2">
      <span className="text-muted text-xs">Intervals</span>
      <Segmented
        label="Intervals"
        options={INTERVAL_UNITS.map((unit) => ({
          href: href(path, { ...query, interval: unit === "item" ? undefined : unit }),
          label: INTERVAL_UNIT_INFO[unit].name,
          current: unit === current,
        }))}
      />
    </div>
  );
}
