import { isChangeable } from "@/lib/core/scenarios/pools/origins";
import { AppError } from "@/lib/core/shared/errors";
import { recount } from "@/lib/db/leaderboard/recount";
import { generatorsOf } from "@/lib/db/scenarios/pools/generators";
import { putMembers } from "@/lib/db/scenarios/pools/members";
import type { PoolSummary } from "@/lib/db/scenarios/pools/pools";
import type { Db } from "@/lib/db/shared/client";
import { requirePool } from "@/lib/use-cases/shared/scope";

const CHANGED = "Changed by hand since.";

export async function requireChangeable(db: Db, name: string): Promise<PoolSummary> {
  const pool = await requirePool(db, name);
  if (isChangeable(pool)) return pool;
  throw new AppError(
    "conflict",
    `Only a pool that was picked or merged can be changed, and "${name}" was not. Make a new pool from its list of scenarios.`,
  );
}

/** Follows a change of members. The description told how the pool was made, which is no longer the whole story. */
export async function afterChange(tx: Db, pool: PoolSummary, generators: string[] = []): Promise<void> {
  const { id, description } = pool;
  await tx.pool.update({
    where: { id },
    data: {
      description:
        description === "" || description.endsWith(CHANGED) ? description : `${description} ${CHANGED}`,
      generatedBy: [...new Set([...pool.generatedBy, ...generators])],
    },
  });
  await recount(tx, { poolId: id });
}

/** Returns how many members were added or replaced. */
export async function putIntoPool(tx: Db, name: string, versionIds: number[]): Promise<number> {
  const pool = await requireChangeable(tx, name);
  const changed = await putMembers(tx, pool.id, versionIds);
  if (changed > 0) await afterChange(tx, pool, await generatorsOf(tx, versionIds));
  return changed;
}
