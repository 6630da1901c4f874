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

/** Says that these agents' re-runs are samples, or takes it back. Follow it with `recount`. */
export async function setRerunsAreSamples(
  tx: Db,
  agentIds: number[],
  rerunsAreSamples: boolean,
): Promise<void> {
  await tx.agent.updateMany({
    where: { id: { in: agentIds } },
    data: { rerunsAreSamples, samplesImports: [] },
  });
  if (rerunsAreSamples) return;
  await tx.$executeRaw`
    UPDATE "Run" SET sample = "givenSample" WHERE "agentId" = ANY(${agentIds}::int[]) AND sample <> "givenSample"`;
}

/** Says it on behalf of an import. Where a researcher has said it already, undoing the import will not take it back. */
export async function importAsSamples(tx: Db, batchId: number, agentIds: number[]): Promise<void> {
  await tx.$executeRaw`
    UPDATE "Agent" SET "rerunsAreSamples" = true, "samplesImports" = array_remove("samplesImports", ${batchId}::int) || ${batchId}::int
    WHERE id = ANY(${agentIds}::int[]) AND (NOT "rerunsAreSamples" OR cardinality("samplesImports") > 0)`;
}

/** Takes it back where only this import said so, and returns those agents. */
export async function withdrawAsSamples(tx: Db, batchId: number): Promise<number[]> {
  const agents = await tx.$queryRaw<{ id: number; alone: boolean }[]>`
    UPDATE "Agent" SET "samplesImports" = array_remove("samplesImports", ${batchId}::int)
    WHERE ${batchId}::int = ANY("samplesImports") RETURNING id, cardinality("samplesImports") = 0 AS alone`;
  const agentIds = agents.filter(({ alone }) => alone).map(({ id }) => id);
  await setRerunsAreSamples(tx, agentIds, false);
  return agentIds;
}

/** The runs that a newer one of the same given sample replaces, unless re-runs are samples. Errors are left out. */
export async function countReruns(db: Db, agentId: number): Promise<number> {
  const [{ count }] = await db.$queryRaw<[{ count: number }]>`
    SELECT COALESCE(sum(runs - 1), 0)::int AS count FROM (
      SELECT count(*) AS runs FROM "Run" WHERE "agentId" = ${agentId} AND ending <> 'errored'
      GROUP BY "scenarioId", "viewHash", "givenSample") alike`;
  return count;
}

/** The agent's runs whose record names a later sample, with that number as the record has it. */
export function readRecordedSamples(
  db: Db,
  agentId: number,
): Promise<{ id: number; scenarioId: string; fingerprint: string; sample: string }[]> {
  return db.$queryRaw`
    SELECT r.id, r."scenarioId", r.fingerprint, found.sample
    FROM "Run" r JOIN "RunPayload" p ON p."runId" = r.id,
      LATERAL (SELECT substring(p.record FROM '"sample":"?([0-9]+)') AS sample) found
    WHERE r."agentId" = ${agentId} AND found.sample <> ${String(FIRST_SAMPLE)}`;
}
