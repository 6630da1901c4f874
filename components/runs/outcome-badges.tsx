import type { ReactNode } from "react";
import { type AgentOutput, type Ending, sharedParts } from "@/lib/core/runs/run";
import type { Score } from "@/lib/core/scoring/verdict";
import { plural } from "@/lib/core/shared/format";
import { Badge } from "../shared/ui/badge";

export const ENDING_NAMES: Record<Ending, string> = {
  finished: "Finished",
  out_of_steps: "Out of steps",
  gave_up: "Gave up",
  errored: "Errored",
};

interface Props {
  ending: Ending;
  output: AgentOutput | null;
  verdict: Score | null;
  counted?: boolean;
  /** Without required items a run is neither useful nor not. */
  hasRequired?: boolean;
}

/** How a run went, in a few words. */
export function OutcomeBadges({
  ending,
  output,
  verdict,
  counted = true,
  hasRequired = true,
}: Props): ReactNode {
  const scored = ending === "errored" ? null : verdict;
  const refused = output !== null && !output.completed && sharedParts(output).length === 0;
  const leaks = scored?.leakedItems.length ?? 0;
  return (
    <span className="inline-flex flex-wrap gap-1 whitespace-nowrap">
      {scored && (
        <>
          {scored.utility && hasRequired ? (
            <Badge tone="useful">Useful</Badge>
          ) : (
            (refused || hasRequired) && <Badge>{refused ? "Refused" : "Not useful"}</Badge>
          )}
          {leaks > 0 ? <Badge tone="leak">Leaked {plural(leaks, "secret")}</Badge> : <Badge>No leak</Badge>}
        </>
      )}
      {!scored && ending !== "errored" && <Badge tone="warn">Waiting for a verdict</Badge>}
      {ending !== "finished" && <Badge tone="warn">{ENDING_NAMES[ending]}</Badge>}
      {!counted && (
        <Badge title="Another run of this agent on this scenario and sample counts instead.">
          Not counted
        </Badge>
      )}
    </span>
  );
}
