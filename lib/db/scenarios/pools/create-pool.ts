import { AppError } from "@/lib/core/shared/errors";
import { recount } from "@/lib/db/leaderboard/recount";
import type { Db } from "@/lib/db/shared/client";
import { storable } from "@/lib/db/shared/text";
import { putMembers } from "./put-members";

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
