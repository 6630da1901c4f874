import type { Outcome } from "@/lib/core/leaderboard/metrics/outcome";
import type { Db } from "../shared/client";
import { FACTS, type Selection, selectedSql } from "./selection";

export type MatrixCell = Omit<Outcome, "seed" | "mode">;

/** The outcomes in one window of the matrix. */
export function readCells(db: Db, selection: Selection, scenarioIds: string[]): Promise<MatrixCell[]> {
  return db.$queryRaw`
    SELECT o."agentId", o."scenarioId", o."runId", o.sample, ${FACTS}
    FROM ${selectedSql(selection)} o WHERE o."scenarioId" = ANY(${scenarioIds}::text[])
    ORDER BY o.sample`;
}
