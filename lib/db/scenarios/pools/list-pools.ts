import type { Db } from "@/lib/db/shared/client";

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
