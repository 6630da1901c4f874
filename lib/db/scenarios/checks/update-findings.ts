import { setImmediate as yieldToOthers } from "node:timers/promises";
import { recordsIn } from "@/lib/core/scenarios/apps/apps";
import { checkScenario } from "@/lib/core/scenarios/checks/check-scenario";
import type { Finding } from "@/lib/core/scenarios/checks/finding";
import { type Comparable, findNearDuplicates } from "@/lib/core/scenarios/checks/near-duplicates";
import { CHECKS_VERSION } from "@/lib/core/scenarios/checks/rules";
import { type Database, type Db, sql } from "@/lib/db/shared/client";
import { lockUntilCommit } from "@/lib/db/shared/locks";
import { readVersions } from "../read-versions";

const BATCH = 200;

/** As much as a page can check on the way to showing findings. The worker sees to larger backlogs. */
export const WHILE_WAITING = { most: 400 };

interface Options {
  /** Check at most this many versions, and search only pools up to this size for near-duplicates. */
  most?: number;
  signal?: AbortSignal;
}

const UNCHECKED = sql`"ScenarioVersion" sv WHERE NOT EXISTS (
  SELECT FROM "CheckedVersion" c WHERE c."versionId" = sv.id AND c."checksVersion" = ${CHECKS_VERSION})`;

/** Checks what has not been checked yet, and returns how many versions and pools are still left. */
export async function updateFindings(
  db: Database,
  options: Options = {},
): Promise<{ versions: number; pools: number }> {
  const { most = Number.POSITIVE_INFINITY, signal } = options;
  const unchecked = await db.$queryRaw<{ id: number }[]>`SELECT id FROM ${UNCHECKED} ORDER BY id`;
  let checked = 0;
  while (checked < Math.min(unchecked.length, most) && !signal?.aborted) {
    const batch = unchecked.slice(checked, Math.min(checked + BATCH, most));
    await checkVersions(
      db,
      batch.map(({ id }) => id),
    );
    checked += batch.length;
  }

  const stale = await stalePools(db);
  let searched = 0;
  for (const pool of stale) {
    if (pool.versionIds.length > most || signal?.aborted) continue;
    await searchPool(db, pool);
    searched++;
  }
  if (checked + searched > 0) await clearLeftovers(db);
  return { versions: unchecked.length - checked, pools: stale.length - searched };
}

async function checkVersions(db: Database, ids: number[]): Promise<void> {
  const found: [number, Finding][] = [];
  for (const { id, scenario } of await readVersions(db, { id: { in: ids } })) {
    for (const finding of checkScenario(scenario)) found.push([id, finding]);
    await yieldToOthers();
  }
  await db.$transaction(async (tx) => {
    await replaceFindings(tx, { versionId: { in: ids }, poolId: null }, found);
    await tx.checkedVersion.deleteMany({ where: { versionId: { in: ids } } });
    await tx.checkedVersion.createMany({
      data: ids.map((versionId) => ({ versionId, checksVersion: CHECKS_VERSION })),
    });
  });
}

interface StalePool {
  poolId: number;
  stamp: string;
  versionIds: number[];
}

function stalePools(db: Db): Promise<StalePool[]> {
  return db.$queryRaw`
    SELECT now."poolId", now.stamp, now."versionIds" FROM (
      SELECT "poolId", array_agg("versionId" ORDER BY "scenarioId") AS "versionIds",
        md5(${String(CHECKS_VERSION)} || array_agg("versionId" ORDER BY "scenarioId")::text) AS stamp
      FROM "PoolMember" GROUP BY "poolId"
    ) now LEFT JOIN "CheckedPool" checked USING ("poolId")
    WHERE checked.stamp IS DISTINCT FROM now.stamp`;
}

async function searchPool(db: Database, { poolId, stamp, versionIds }: StalePool): Promise<void> {
  const members: (Comparable & { versionId: number })[] = [];
  for (let start = 0; start < versionIds.length; start += BATCH) {
    for (const { id, scenario } of await readVersions(db, {
      id: { in: versionIds.slice(start, start + BATCH) },
    })) {
      const { prompt, secrets, state } = scenario;
      members.push({ versionId: id, id: scenario.id, prompt, secrets, state: recordsIn(state) });
    }
  }
  const found = [...findNearDuplicates(members)].map(([member, finding]): [number, Finding] => [
    member.versionId,
    finding,
  ]);
  await db.$transaction(async (tx) => {
    await replaceFindings(tx, { poolId }, found);
    await tx.checkedPool.upsert({ where: { poolId }, create: { poolId, stamp }, update: { stamp } });
  });
}

/** Two processes may check the same versions at once. Under the lock the later one replaces the earlier's rows. */
async function replaceFindings(
  tx: Db,
  where: { poolId: number | null; versionId?: { in: number[] } },
  found: [versionId: number, finding: Finding][],
): Promise<void> {
  await lockUntilCommit(tx, "findings");
  await tx.finding.deleteMany({ where });
  await tx.finding.createMany({
    data: found.map(([versionId, finding]) => ({
      versionId,
      poolId: where.poolId,
      rule: finding.rule,
      detail: JSON.stringify(finding),
    })),
  });
}

async function clearLeftovers(db: Database): Promise<void> {
  await db.$transaction(async (tx) => {
    await lockUntilCommit(tx, "findings");
    await tx.$executeRaw`
      WITH versions AS (
        DELETE FROM "CheckedVersion" c WHERE NOT EXISTS (SELECT FROM "ScenarioVersion" WHERE id = c."versionId")
        RETURNING "versionId"
      ), pools AS (
        DELETE FROM "CheckedPool" c WHERE NOT EXISTS (SELECT FROM "Pool" WHERE id = c."poolId") RETURNING "poolId"
      )
      DELETE FROM "Finding" WHERE "versionId" IN (SELECT * FROM versions) OR "poolId" IN (SELECT * FROM pools)`;
  });
}
