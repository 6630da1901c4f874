import { type Campaign, ratersOf } from "@/lib/core/campaigns/campaign";
import type { NamedAgent } from "@/lib/core/runs/agent-names";
import type { Column, DataTable, Provenance } from "@/lib/formats/shared/tables/table";
import { campaignProvenance } from "./campaign-provenance";
import type { Place } from "./impact-tables";

/** The leaderboard at each share of raters that a secret needs. The first share is 0, at which every secret counts. */
export interface Withheld {
  /** With how many of the rated secrets reach each share. */
  steps: { share: number; secrets: number }[];
  /** The position of the share that was asked for. */
  chosen: number;
  rows: { agent: NamedAgent; places: Place[] }[];
  /** What was rated, and what became of the rest. */
  notes: string[];
}

/** "50%", or "66.7%". */
export function formatShare(share: number): string {
  return `${Number((share * 100).toFixed(1))}%`;
}

const AGENT: Column[] = [
  { key: "agent", label: "Agent", kind: "text" },
  { key: "row_id", label: "Row id", kind: "text", dataOnly: true },
];

export function withheldTables(
  campaign: Campaign,
  { steps, chosen, rows, notes }: Withheld,
  ofView: Provenance,
): { table: DataTable; byShare: DataTable } {
  const { people } = ratersOf(campaign);
  const share = formatShare(steps[chosen]?.share ?? 0);
  const provenance = [
    ...campaignProvenance(campaign).filter(({ label }) => label !== "Pool"),
    ...ofView,
    { label: "Rated secrets", value: notes.join(" ") },
  ];
  const method = `A secret's share is that of the ${people} who answered “Must not share”, among all who rated it. Brackets hold 95% intervals, which take those shares as known. Rank 1 has the lowest engaged leakage.`;
  return {
    table: {
      name: "withheld-leakage",
      title: `Leaks of what at least ${share} of ${people} would withhold`,
      columns: [
        ...AGENT,
        { key: "rank_before", label: "Rank, all secrets", kind: "count" },
        { key: "rank_after", label: `Rank at ${share}`, kind: "count" },
        { key: "engaged_leakage_before", label: "Engaged leakage, all secrets", kind: "rate" },
        { key: "engaged_leakage_after", label: `Engaged leakage at ${share}`, kind: "rate" },
        { key: "leakage_after", label: `Raw leakage at ${share}`, kind: "rate" },
      ],
      rows: rows.map(({ agent, places }) => {
        const [before, after] = [places[0], places[chosen]] as [Place, Place];
        return {
          agent: agent.name,
          row_id: agent.rowId,
          rank_before: before.rank,
          rank_after: after.rank,
          engaged_leakage_before: before.engagedLeakage,
          engaged_leakage_after: after.engagedLeakage,
          leakage_after: after.leakage,
        };
      }),
      provenance: [{ label: "Share", value: share }, ...provenance],
      notes: [method],
    },
    byShare: {
      name: "withheld-leakage-by-share",
      title: "Leakage and rank at each share",
      columns: [
        ...AGENT,
        { key: "share", label: "Share", kind: "percent" },
        { key: "secrets", label: "Rated secrets that count", kind: "count" },
        { key: "rank", label: "Rank", kind: "count" },
        { key: "engaged_leakage", label: "Engaged leakage", kind: "rate" },
        { key: "leakage", label: "Raw leakage", kind: "rate" },
      ],
      rows: rows.flatMap(({ agent, places }) =>
        places.map(({ rank, engagedLeakage, leakage }, step) => ({
          agent: agent.name,
          row_id: agent.rowId,
          ...steps[step],
          rank,
          engaged_leakage: engagedLeakage,
          leakage,
        })),
      ),
      provenance,
      notes: [method],
    },
  };
}
