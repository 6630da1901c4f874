import type { Metric } from "@/lib/core/leaderboard/metrics/definitions";
import { TABLE_1 } from "@/lib/core/leaderboard/paper/results";
import type { AgentSummaries } from "@/lib/use-cases/analysis/summarize-agents";
import type { ChartAgent } from "../shared/charts/agent-points";
import type { Estimate } from "../shared/charts/estimate";
import { agentHref, runsHref } from "../shared/links";
import { metricLinks } from "./links";

/** An agent with its four rates, computed or printed. A printed one has no runs, and so no links. */
export interface RatedAgent {
  id: string;
  name: string;
  family: string;
  rates: Record<Metric, Estimate>;
  links?: Record<Metric | "agent" | "runs", string>;
}

export const PAPER_AGENTS: RatedAgent[] = TABLE_1.map(({ name, family, rates }) => ({
  id: name,
  name,
  family,
  rates,
}));

export function toChartAgent({ id, name, family, rates, links }: RatedAgent): ChartAgent {
  const { utility, refusal, engaged_leakage: engagedLeakage } = rates;
  return { id, name, family, utility, refusal, engagedLeakage, href: links?.runs };
}

export function ratedAgents({ view, summaries }: AgentSummaries): RatedAgent[] {
  return summaries.map(({ agent: { rowId, name, family }, rates }) => {
    const filters = { ...view.filters, agent: rowId };
    const links = { agent: agentHref(rowId, view.query), runs: runsHref({ ...filters, subset: "scored" }) };
    return {
      id: rowId,
      name,
      family,
      rates,
      links: { ...links, ...metricLinks(filters, view.settings, rates) },
    };
  });
}
