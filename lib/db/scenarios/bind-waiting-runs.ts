import type { Db } from "../shared/client";

/**
 * Binds runs that arrived before their scenarios to each one's first version, and returns their agents.
 * A run that says what its agent saw waits for a version that shows the same.
 */
export async function bindWaitingRuns(tx: Db, scenarioIds: string[]): Promise<number[]> {
  if (scenarioIds.length === 0) return [];
  const agents = await tx.$queryRaw<{ agentId: number }[]>`
    WITH first AS (
      SELECT DISTINCT ON (r.id) r.id AS "runId", sv.id, sv."viewHash", sv."listsHash"
      FROM "Run" r JOIN "ScenarioVersion" sv
        ON sv."scenarioId" = r."scenarioId" AND sv."viewHash" = COALESCE(r."viewHash", sv."viewHash")
      WHERE r."scenarioId" = ANY(${scenarioIds}::text[]) AND r."versionId" IS NULL
      ORDER BY r.id, sv.number
    ), bound AS (
      UPDATE "Run" r SET "versionId" = first.id, "viewHash" = first."viewHash"
      FROM first WHERE r.id = first."runId"
      RETURNING r.id, r."agentId", first."listsHash"
    ), verdicts AS (
      UPDATE "Verdict" v SET "listsHash" = bound."listsHash" FROM bound WHERE v."runId" = bound.id AND v."listsHash" = ''
    )
    SELECT DISTINCT "agentId" FROM bound`;
  return agents.map(({ agentId }) => agentId);
}
