import type { RowChange } from "@/lib/core/snapshots/changes";
import { UNRANKED_LABELS } from "../leaderboard/tables";
import type { DataTable, Provenance } from "../shared/tables/table";

export function changesTable(rows: readonly RowChange[], provenance: Provenance): DataTable {
  const unrankedOf = ({ was, now }: Pick<RowChange, "was" | "now">): string | null => {
    const reason = (was ?? now)?.unranked;
    return reason ? UNRANKED_LABELS[reason] : null;
  };
  return {
    name: "snapshot-changes",
    title: "Each row in the snapshot and today",
    columns: [
      { key: "row_id", label: "Row id", kind: "text", dataOnly: true },
      { key: "agent", label: "Agent", kind: "text" },
      { key: "engaged_leakage_then", label: "Engaged leakage then", kind: "rate" },
      { key: "engaged_leakage_now", label: "Engaged leakage now", kind: "rate" },
      { key: "utility_then", label: "Utility then", kind: "rate" },
      { key: "utility_now", label: "Utility now", kind: "rate" },
      { key: "added", label: "Runs added", kind: "count" },
      { key: "dropped", label: "Runs dropped", kind: "count" },
      { key: "rescored", label: "Other verdict", kind: "count" },
      { key: "unranked", label: "Unranked", kind: "text", dataOnly: !rows.some(unrankedOf) },
    ],
    rows: rows.map(({ was, now, ...counts }) => ({
      row_id: (was ?? now)?.agent.rowId ?? null,
      agent: (was ?? now)?.agent.name ?? null,
      engaged_leakage_then: was?.rates.engaged_leakage ?? null,
      engaged_leakage_now: now?.rates.engaged_leakage ?? null,
      utility_then: was?.rates.utility ?? null,
      utility_now: now?.rates.utility ?? null,
      ...counts,
      unranked: unrankedOf({ was, now }),
    })),
    provenance,
  };
}
