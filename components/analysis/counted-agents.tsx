import type { ReactNode } from "react";
import { madeUpKind } from "@/lib/core/runs/run";
import { plural } from "@/lib/core/shared/format";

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
