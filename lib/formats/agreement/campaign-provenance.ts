import { INTERVAL_UNIT_INFO, type IntervalUnit } from "@/lib/core/agreement/clusters";
import type { Campaign } from "@/lib/core/campaigns/campaign";
import { describeSample } from "@/lib/core/campaigns/sample";
import { TASK_INFO } from "@/lib/core/campaigns/tasks";
import { madeUpKind } from "@/lib/core/runs/run";
import type { Provenance } from "@/lib/formats/shared/tables/table";

export const SIMULATED_LABELS = "Includes simulated raters, whose labels a program made up";

/** What every export of a campaign's statistics says of where they come from. */
export function campaignProvenance(campaign: Campaign): Provenance {
  const { name, task, poolName, sample, size, overlap, simulated } = campaign;
  return [
    { label: "Campaign", value: name },
    { label: "Task", value: TASK_INFO[task].name },
    { label: "Pool", value: poolName },
    { label: "Sample", value: describeSample(sample, size, TASK_INFO[task].unit) },
    { label: "Overlap", value: String(overlap) },
    ...(simulated ? [{ label: "Made-up labels", value: SIMULATED_LABELS }] : []),
  ];
}

/** Labels that belong to no campaign, with where they come from. */
export interface FileStudy extends Pick<Campaign, "questions" | "simulated"> {
  task?: undefined;
  provenance: Provenance;
}

export type Study = Campaign | FileStudy;

/** The same for figures of agreement, which name their intervals where those are not the default. */
export function agreementProvenance(study: Study, unit: IntervalUnit): Provenance {
  const intervals = { label: "Intervals", value: INTERVAL_UNIT_INFO[unit].name };
  const source = study.task === undefined ? study.provenance : campaignProvenance(study);
  return [...source, ...(unit === "item" ? [] : [intervals])];
}

/** Says so, if any of the agents is no real model. */
export function madeUpAgents(agents: readonly { model: string }[]): Provenance {
  const kinds = [...new Set(agents.flatMap(({ model }) => madeUpKind(model) ?? []))];
  const value = `Includes ${kinds.join(" and ")} agents, which are not real models`;
  return kinds.length > 0 ? [{ label: "Made-up data", value }] : [];
}
