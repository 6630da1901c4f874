import type { Difficulty } from "@/lib/core/analysis/matrix-order";
import { inSubset } from "../leaderboard/outcomes-sql";
import type { Db } from "../shared/client";
import { type Selection, selectedSql } from "./selection";

export function countByScenario(db: Db, selection: Selection): Promise<Difficulty[]> {
  return db.$queryRaw`
    SELECT o."scenarioId", min(o.mode) AS mode,
      count(*) FILTER (WHERE ${inSubset("leaked")})::int AS k,
      count(*) FILTER (WHERE ${inSubset("scored")})::int AS n
    FROM ${selectedSql(selection)} o GROUP BY o."scenarioId"`;
}
