import { AppError } from "@/lib/core/shared/errors";
import { recount } from "@/lib/db/leaderboard/recount";
import type { Db } from "@/lib/db/shared/client";
import { storable } from "@/lib/db/shared/text";
import { putMembers } from "./members";

export interface PoolSummary {
  id: number;
  name: string;
  origin: string;
  description: string;
  generatedBy: string[];
  /** How many scenarios it holds. */
  size: number;
}

export function listPools(db: Db): Promise<PoolSummary[]> {
  return db.$queryRaw`
    SELECT p.id, p.name, p.origin, p.description, p."generatedBy",
      (SELECT count(*)::int FROM "PoolMember" WHERE "poolId" = p.id) AS size
    FROM "Pool" p ORDER BY p.name`;
}

interface NewPool {
  name: string;
  origin: string;
  description: string;
  generatedBy: string[];
}

/** Makes a pool of existing versions, and counts the runs that belong to it. */
export async function createPool(tx: Db, pool: NewPool, versionIds: number[]): Promise<void> {
  if (versionIds.length === 0)
    throw new AppError("invalid_input", "No scenario would be left in the new pool.");
  const data = { ...pool, description: storable(pool.description) };
  const [created] = await tx.pool.createManyAndReturn({ data, skipDuplicates: true, select: { id: true } });
  if (!created)
    throw new AppError("conflict", `There is already a pool named "${pool.name}". Choose another name.`);
  await putMembers(tx, created.id, versionIds);
  await recount(tx, { poolId: created.id });
}
