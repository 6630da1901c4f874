import { FIRST_SAMPLE } from "@/lib/core/runs/run";
import type { Db } from "../shared/client";

/** Those of the agents that have a run with another sample number than the first. */
export async function agentsWithSamples(db: Db, agentIds: number[]): Promise<number[]> {
  const rows = await db.$queryRaw<{ agentId: number }[]>`
    SELECT DISTINCT "agentId" FROM "Run" WHERE "agentId" = ANY(${agentIds}::int[]) AND sample <> ${FIRST_SAMPLE}`;
  return rows.map(({ agentId }) => agentId);
}

/**
 * Where an agent's re-runs are samples, numbers its runs of each scenario in the order they were made. A run that
 * errored shares its number with the next one, which was its retry.
 */
export async function numberReruns(tx: Db, agentIds: number[]): Promise<void> {
  const agents = await tx.agent.findMany({ where: { rerunsAreSamples: true }, select: { id: true } });
  const ids = agents.map(({ id }) => id).filter((id) => agentIds.includes(id));
  if (ids.length === 0) return;
  await tx.$executeRaw`
    UPDATE "Run" r SET sample = numbered.sample
    FROM (
      SELECT id, (ending = 'errored')::int + count(*) FILTER (WHERE ending <> 'errored') OVER (
        PARTITION BY "agentId", "scenarioId", "viewHash" ORDER BY "ranAt", "givenSample", id) AS sample
      FROM "Run" WHERE "agentId" = ANY(${ids}::int[])
    ) numbered
    WHERE r.id = numbered.id AND r.sample <> numbered.sample`;
}
