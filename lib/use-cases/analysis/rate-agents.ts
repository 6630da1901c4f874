import type { BehaviourCounts, RatedAgent } from "@/lib/core/analysis/rated-agents";
import { FIGURE_15 } from "@/lib/core/leaderboard/paper/behaviours";
import { TABLE_1 } from "@/lib/core/leaderboard/paper/results";
import { isComparable } from "@/lib/core/leaderboard/rows";
import type { Db } from "@/lib/db/shared/client";
import type { Provenance } from "@/lib/formats/shared/tables/table";
import { readBoard } from "../leaderboard/read-board";
import type { View } from "../leaderboard/views/view";
import { leftOut, narrowTo, reportedProvenance, resolveAnalysis, type SourcedFilters } from "./analysis";

export interface RatedAgents {
  /** Null for the paper's figures. */
  view: View | null;
  provenance: Provenance;
  agents: RatedAgent[];
  behaviours: BehaviourCounts[];
  notices: string[];
}

/** The leaderboard's rows that cover the pool, or those of the paper's Table 1. */
export async function rateAgents(db: Db, { source, ...filters }: SourcedFilters): Promise<RatedAgents> {
  if (source === "paper") {
    return {
      view: null,
      provenance: reportedProvenance(1, "not_refused"),
      agents: TABLE_1.map(({ name, family, rates }) => ({ name, rowId: null, family, rates })),
      behaviours: FIGURE_15.map((row) => ({ ...row, rowId: null })),
      notices: [],
    };
  }
  const whole = await resolveAnalysis(db, filters);
  const { rows } = await readBoard(db, whole);
  const covering = rows.filter(isComparable);
  const view = narrowTo(
    whole,
    covering.map(({ agent }) => agent),
  );
  return {
    view,
    provenance: view.provenance,
    agents: covering.map(({ agent: { name, rowId, family }, rates }) => ({ name, rowId, family, rates })),
    behaviours: covering.map(({ agent: { name, rowId }, behaviours }) => ({
      name,
      rowId,
      counts: behaviours,
    })),
    notices: leftOut(
      "Left out, because they have verdicts on less than 80% of the pool",
      rows.filter((row) => !isComparable(row)).map(({ agent }) => agent),
    ),
  };
}
