import { outcomesSql, type Scope } from "../leaderboard/outcomes-sql";
import type { Db } from "../shared/client";
import type { FoundRun } from "./find-runs";

const MAX_SIBLINGS = 50;

/** A run and the others of its agent on its scenario: itself first, then the one that counts, then the newest. */
export function readRunAndSiblings(db: Db, scope: Scope, runId: number): Promise<FoundRun[]> {
  return db.$queryRaw`
    SELECT o.* FROM "Run" this
    JOIN ${outcomesSql({ ...scope, includeSuperseded: true })} o
      ON o."agentId" = this."agentId" AND o."scenarioId" = this."scenarioId"
    WHERE this.id = ${runId}
    ORDER BY o."runId" = this.id DESC, o.counted DESC, o."runId" DESC LIMIT ${MAX_SIBLINGS + 1}`;
}
