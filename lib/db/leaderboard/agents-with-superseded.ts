import { ORIGINAL } from "@/lib/core/scoring/scored-by";
import type { Db } from "../shared/client";

/** Those of the agents that have more runs than their tallies count. */
export async function agentsWithSuperseded(db: Db, agentIds: number[]): Promise<number[]> {
  const rows = await db.$queryRaw<{ id: number }[]>`
    SELECT id FROM unnest(${agentIds}::int[]) AS agent(id)
    WHERE (SELECT count(*) FROM "Run" WHERE "agentId" = agent.id)
      > (SELECT sum(count) FROM "Tally" WHERE "poolId" = 0 AND scorer = ${ORIGINAL} AND "agentId" = agent.id)`;
  return rows.map(({ id }) => id);
}
