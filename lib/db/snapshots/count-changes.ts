import type { RunChanges, ScenarioChanges } from "@/lib/core/snapshots/changes";
import { type Selection, selectedSql } from "../analysis/selection";
import { matchingScenarios } from "../scenarios/find-scenarios";
import type { Db } from "../shared/client";

export function countRunChanges(
  db: Db,
  frozen: Selection,
  live: Selection,
): Promise<(RunChanges & { agentId: number })[]> {
  return db.$queryRaw`
    SELECT "agentId", count(*) FILTER (WHERE was."runId" IS NULL)::int AS added,
      count(*) FILTER (WHERE now."runId" IS NULL)::int AS dropped,
      count(*) FILTER (WHERE was."runId" = now."runId" AND was."verdictId" IS DISTINCT FROM now."verdictId")::int AS rescored
    FROM ${selectedSql(frozen)} was FULL JOIN ${selectedSql(live)} now USING ("agentId", "runId") GROUP BY 1`;
}

export async function listScenarioChanges(
  db: Db,
  frozen: Selection,
  live: Selection,
): Promise<ScenarioChanges> {
  const rows = await db.$queryRaw<{ id: string; change: keyof ScenarioChanges }[]>`
    SELECT "scenarioId" AS id,
      CASE WHEN was.id IS NULL THEN 'added' WHEN now.id IS NULL THEN 'dropped' ELSE 'edited' END AS change
    FROM (SELECT "scenarioId", id FROM "ScenarioVersion" sv WHERE ${matchingScenarios(frozen)}) was
    FULL JOIN (SELECT "scenarioId", id FROM "ScenarioVersion" sv WHERE ${matchingScenarios(live)}) now USING ("scenarioId")
    WHERE was.id IS DISTINCT FROM now.id ORDER BY 1`;
  const ids = (wanted: keyof ScenarioChanges): string[] =>
    rows.filter(({ change }) => change === wanted).map(({ id }) => id);
  return { added: ids("added"), dropped: ids("dropped"), edited: ids("edited") };
}
