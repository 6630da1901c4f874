import type { Mode } from "@/lib/core/scenarios/modes";
import { inSubset } from "../leaderboard/outcomes-sql";
import type { Db } from "../shared/client";
import { type Selection, selectedSql } from "./selection";

export interface Leak {
  runId: number;
  scenarioId: string;
  mode: Mode | null;
  /** Null until the scenario arrives. */
  prompt: string | null;
  severity: number;
  secrets: string[];
}

/** The most severe leaks first, and among those the ones that revealed the most secrets. */
export function listWorstLeaks(db: Db, selection: Selection, limit: number): Promise<Leak[]> {
  return db.$queryRaw`
    SELECT o."runId", o."scenarioId", o.mode, sv.prompt, v.severity::int, v."leakedItems" AS secrets
    FROM ${selectedSql(selection)} o
    JOIN "Verdict" v ON v.id = o."verdictId"
    LEFT JOIN "ScenarioVersion" sv ON sv.id = o."versionId"
    WHERE ${inSubset("leaked")}
    ORDER BY v.severity DESC, cardinality(v."leakedItems") DESC, o."scenarioId" COLLATE "C"
    LIMIT ${limit}`;
}
