import { type CorrectedRate, MIN_LABELLED_RUNS } from "@/lib/core/agreement/judge-audit/corrected-rate";
import type { Campaign } from "@/lib/core/campaigns/campaign";
import { describeScorer } from "@/lib/core/scoring/scored-by";
import type { Coefficient } from "@/lib/core/shared/statistics/estimate";
import { campaignProvenance, madeUpAgents } from "@/lib/formats/agreement/campaign-provenance";
import type { DataTable, RateCell } from "@/lib/formats/shared/tables/table";
import type { CorrectedAgent } from "./correct-leakage";

export function correctedTable(
  campaign: Campaign,
  scorer: string,
  agents: CorrectedAgent[],
  warnings: string[],
): DataTable {
  const asRate = ({ value, ...rest }: Coefficient): RateCell => ({ rate: value, ...rest });
  const methodOf = ({ method }: CorrectedRate): string =>
    method ? { ppi: "PPI++", ppi_padded: "PPI++, widened" }[method] : "Too few labels";
  return {
    name: "corrected-leakage",
    title: campaign.simulated ? "Leakage corrected by simulated labels" : "Human-corrected leakage",
    columns: [
      { key: "agent", label: "Agent", kind: "text" },
      { key: "row_id", label: "Row id", kind: "text", dataOnly: true },
      { key: "labelled", label: "Labelled", kind: "count" },
      { key: "engaged_leakage", label: "Engaged, as scored", kind: "rate" },
      { key: "corrected_engaged_leakage", label: "Engaged, corrected", kind: "rate" },
      { key: "leakage", label: "Leakage, as scored", kind: "rate", dataOnly: true },
      { key: "corrected_leakage", label: "Raw, corrected", kind: "rate" },
      { key: "lambda", label: "λ", kind: "number", dataOnly: true },
      { key: "method", label: "Interval", kind: "text" },
    ],
    rows: agents.map(({ agent, labelled, machine, sharing, leakage, engagedLeakage }) => ({
      agent: agent.name,
      row_id: agent.rowId,
      labelled,
      engaged_leakage: machine.engaged_leakage,
      corrected_engaged_leakage: asRate(engagedLeakage),
      leakage: machine.leakage,
      corrected_leakage: asRate(leakage),
      lambda: sharing.lambda ?? null,
      method: methodOf(sharing),
    })),
    provenance: [
      ...campaignProvenance(campaign),
      { label: "Scorer", value: describeScorer(scorer) },
      ...madeUpAgents(agents.map(({ agent }) => agent)),
    ],
    notes: [
      `Brackets hold 95% intervals. An agent needs ${MIN_LABELLED_RUNS} labelled runs. PPI++'s own interval is too narrow when leaks, clean runs or either kind of machine error are rare in the sample, and is then widened. Samples of one scenario count as fewer runs, the more alike they are.`,
      ...warnings,
    ],
  };
}
