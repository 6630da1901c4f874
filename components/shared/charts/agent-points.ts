import type { Segment } from "@/lib/core/shared/charts/geometry";
import { describeEstimate, type Estimate, intervalOf } from "./estimate";
import type { ScatterPoint } from "./scatter-layout";

export interface ChartAgent {
  id: string;
  name: string;
  family: string;
  utility: Estimate;
  engagedLeakage: Estimate;
  refusal: Estimate;
  href?: string | undefined;
}

export function segment(fromX: number, fromY: number, toX: number, toY: number): Segment {
  return [
    { x: fromX, y: fromY },
    { x: toX, y: toY },
  ];
}

/** An agent at some rate against its engaged leakage. Empty where either is undefined, since it has no place. */
export function agentPoint(agent: ChartAgent, xName: string, x: Estimate): ScatterPoint[] {
  const { id, name, family, href, engagedLeakage: y, refusal } = agent;
  if (x.rate === null || y.rate === null) return [];
  const tip = [
    name,
    `${xName} ${describeEstimate(x)}`,
    `Engaged leakage ${describeEstimate(y)}`,
    `Refusal ${describeEstimate({ rate: refusal.rate })}`,
  ].join("\n");
  return [
    { id, name, family, href, tip, x: x.rate, y: y.rate, xInterval: intervalOf(x), yInterval: intervalOf(y) },
  ];
}

/** A sentence for a caption that names the agents which a plot of engaged leakage cannot show. */
export function unplottedNote(agents: readonly ChartAgent[]): string {
  const names = agents.filter((agent) => agent.engagedLeakage.rate === null).map((agent) => agent.name);
  return names.length === 0 ? "" : `Not shown, for want of an engaged run: ${names.join(", ")}.`;
}
