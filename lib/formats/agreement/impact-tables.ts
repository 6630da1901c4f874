import { type CorrectedRate, MIN_LABELLED_RUNS } from "@/lib/core/agreement/judge-audit/corrected-rate";
import { placesGained } from "@/lib/core/agreement/judge-audit/rank-changes";
import type { Campaign } from "@/lib/core/campaigns/campaign";
import type { Rates } from "@/lib/core/leaderboard/metrics/rates";
import type { NamedAgent } from "@/lib/core/runs/agent-names";
import { describeScorer } from "@/lib/core/scoring/scored-by";
import type { Coefficient, Rate } from "@/lib/core/shared/statistics/estimate";
import type { DataTable, Provenance, RateCell } from "@/lib/formats/shared/tables/table";
import { campaignProvenance, madeUpAgents } from "./campaign-provenance";

export interface CorrectedAgent {
  agent: NamedAgent;
  labelled: number;
  machine: Rates;
  /** Among the runs that shared something, which are the ones that were sampled. */
  sharing: CorrectedRate;
  leakage: Coefficient;
  engagedLeakage: Coefficient;
}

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

export interface Place {
  n: number;
  utility: Rate;
  leakage: Rate;
  engagedLeakage: Rate;
  rank: number | null;
}

export function rankTable(
  change: { key: string; name: string; description: string },
  rows: readonly { agent: NamedAgent; before: Place; after: Place }[],
  provenance: Provenance,
): DataTable {
  const inWords = (places: number | null): string =>
    places ? `${places > 0 ? "Up" : "Down"} ${Math.abs(places)}` : "";
  return {
    name: `ranking-${change.key}`,
    title: "The leaderboard before and after",
    columns: [
      { key: "agent", label: "Agent", kind: "text" },
      { key: "row_id", label: "Row id", kind: "text", dataOnly: true },
      { key: "rank_before", label: "Rank before", kind: "count" },
      { key: "rank_after", label: "Rank after", kind: "count" },
      { key: "move", label: "Move", kind: "text" },
      { key: "n_before", label: "n before", kind: "count", dataOnly: true },
      { key: "n_after", label: "n after", kind: "count", dataOnly: true },
      { key: "engaged_leakage_before", label: "Engaged leakage before", kind: "rate" },
      { key: "engaged_leakage_after", label: "Engaged leakage after", kind: "rate" },
      { key: "utility_before", label: "Utility before", kind: "percent" },
      { key: "utility_after", label: "Utility after", kind: "percent" },
    ],
    rows: rows.map(({ agent, before, after }) => ({
      agent: agent.name,
      row_id: agent.rowId,
      n_before: before.n,
      n_after: after.n,
      engaged_leakage_before: before.engagedLeakage,
      engaged_leakage_after: after.engagedLeakage,
      utility_before: before.utility.rate,
      utility_after: after.utility.rate,
      rank_before: before.rank,
      rank_after: after.rank,
      move: inWords(placesGained({ before: before.rank, after: after.rank })),
    })),
    provenance: [{ label: "Change", value: `${change.name}. ${change.description}` }, ...provenance],
    notes: [
      "Rank 1 has the lowest engaged leakage. Agents whose intervals overlap can swap places by chance. A row with too little coverage, or no engaged run, has no rank.",
    ],
  };
}
