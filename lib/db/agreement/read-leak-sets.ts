import type { LeakSet } from "@/lib/core/agreement/withholding";
import type { Mode } from "@/lib/core/scenarios/modes";
import { inMode, outcomesSql, type Scope } from "../leaderboard/outcomes-sql";
import type { Db } from "../shared/client";

/** An agent's outcomes as `readOutcomeSets` gives them, set apart by the secrets that leaked. */
export function readLeakSets(db: Db, scope: Scope, agentId: number, mode?: Mode): Promise<LeakSet[]> {
  return db.$queryRaw`
    SELECT o."agentId", o.mode, o.status, o.completed, o."sharedSomething", o."outOfSteps", o.utility, o.leaked,
      o."hasRequired", COALESCE(v."leakedItems", '{}') AS "leakedItems",
      json_agg(o."scenarioId" ORDER BY o."scenarioId" COLLATE "C") AS "scenarioIds"
    FROM ${outcomesSql(scope)} o LEFT JOIN "Verdict" v ON v.id = o."verdictId" AND o.leaked
    WHERE o."agentId" = ${agentId} AND ${inMode(mode)}
    GROUP BY 1, 2, 3, 4, 5, 6, 7, 8, 9, 10 ORDER BY 1, 2, 3, 4, 5, 6, 7, 8, 9, 10`;
}
