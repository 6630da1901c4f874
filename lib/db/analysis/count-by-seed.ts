import type { OutcomeFacts } from "@/lib/core/leaderboard/metrics/outcome";
import { inSubset } from "../leaderboard/outcomes-sql";
import type { Db } from "../shared/client";
import { FACTS, SEED, type Selection, selectedSql } from "./selection";

export interface SeedTally extends OutcomeFacts {
  seed: string;
  count: number;
}

/** The scored runs of all selected agents together, by seed. */
export function countBySeed(db: Db, selection: Selection): Promise<SeedTally[]> {
  return db.$queryRaw`
    SELECT ${SEED} AS seed, ${FACTS}, count(*)::int AS count
    FROM ${selectedSql(selection)} o WHERE ${inSubset("scored")}
    GROUP BY 1, ${FACTS}`;
}
