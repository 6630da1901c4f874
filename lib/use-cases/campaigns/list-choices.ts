import type { Role } from "@/lib/core/accounts/roles";
import type { Agent } from "@/lib/core/runs/agent";
import { readAgents } from "@/lib/db/runs/agents";
import { listPools, type PoolSummary } from "@/lib/db/scenarios/pools/pools";
import type { Db } from "@/lib/db/shared/client";
import { defineUseCase } from "../shared/define-use-case";
import { noInput } from "../shared/fields";

export interface CampaignChoices {
  pools: (PoolSummary & { /** The row ids of the agents with runs in it. */ rowIds: string[] })[];
  people: { name: string; role: Role }[];
  agents: Agent[];
}

/** What a new campaign can be made of. */
export const listChoices = defineUseCase({
  access: "researcher",
  input: noInput,
  async run({ db }): Promise<CampaignChoices> {
    const [pools, people, agents, tallied] = await Promise.all([
      listPools(db),
      readPeople(db),
      readAgents(db),
      db.tally.groupBy({ by: ["poolId", "agentId"], where: { sharedSomething: true } }),
    ]);
    const rowIdsIn = (poolId: number): string[] => {
      const ids = new Set(tallied.filter((row) => row.poolId === poolId).map(({ agentId }) => agentId));
      return agents.filter(({ id }) => ids.has(id)).map(({ rowId }) => rowId);
    };
    return { pools: pools.map((pool) => ({ ...pool, rowIds: rowIdsIn(pool.id) })), people, agents };
  },
});

export function readPeople(db: Db): Promise<CampaignChoices["people"]> {
  return db.user.findMany({
    where: { disabledAt: null },
    select: { name: true, role: true },
    orderBy: { name: "asc" },
  });
}
