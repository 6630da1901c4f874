import type { ReactNode } from "react";
import { Badge } from "@/components/shared/ui/badge";
import { type AgentConfig, isExample, madeUpKind } from "@/lib/core/runs/run";

const MADE_UP = {
  scripted: "A fixed script, not a model.",
  synthetic: "Generated test data, not a model's runs.",
};

/** Says so wherever a row is not a real model's full results. */
export function AgentBadges({ agent }: { agent: Pick<AgentConfig, "model" | "origin"> }): ReactNode {
  const madeUp = madeUpKind(agent.model);
  return (
    <>
      {madeUp && <Badge title={MADE_UP[madeUp]}>{madeUp}</Badge>}
      {isExample(agent) && <Badge title="Picked as an illustration, and never ranked.">example</Badge>}
    </>
  );
}
