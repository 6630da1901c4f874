import { type AgentOutput, type Ending, FIRST_SAMPLE, sharedParts } from "@/lib/core/runs/run";
import { sampleInHash } from "@/lib/core/runs/run-record";
import type { Mode } from "@/lib/core/scenarios/modes";
import { hashOf } from "@/lib/core/shared/hash";
import type { JsonObject } from "@/lib/core/shared/json";
import { texts } from "../shared/bulk";
import type { Sql, SqlDb } from "../shared/client";
import { storable } from "../shared/text";

export interface NewRun {
  agentId: number;
  scenarioId: string;
  sample?: number;
  /** The version that the agent saw. Left out, it is the latest in any pool, or the first to arrive. */
  versionId?: number;
  /** Where only this is known of what the agent saw, the run binds to, or waits for, a version that has it. */
  viewHash?: string | null;
  /** Of the versions that show the same, the one with this content hash is preferred. */
  versionHash?: string | null;
  mode?: Mode | null;
  runKey: string;
  /** Tells apart runs with the same agent, scenario and key. By default, a hash of its sample number and what it did. */
  fingerprint?: string;
  /** ISO 8601 text, which keeps the microseconds that a Date would drop. */
  ranAt: string;
  ending: Ending;
  output: AgentOutput | null;
  error?: string | null;
  record?: JsonObject;
}

export interface StoredRun {
  id: number;
  /** False where the same run was stored before. */
  added: boolean;
  /** Of the version that it is bound to; empty while the scenario is unknown. */
  listsHash: string;
}

/** Stores the runs that are new, and gives the ids of all, in order. Follow it with `insertVerdicts` and `recount`. */
export async function insertRuns(tx: SqlDb, batchId: number, runs: NewRun[]): Promise<StoredRun[]> {
  const stored = await insertRunRows(tx, batchId, runs);
  await insertPayloads(tx, stored, runs.map(payloadOf));
  return stored;
}

/** The first half of `insertRuns`. */
export async function insertRunRows(tx: SqlDb, batchId: number, runs: NewRun[]): Promise<StoredRun[]> {
  if (runs.length === 0) return [];
  const column = <T>(pick: (run: NewRun) => T): T[] => runs.map(pick);
  const agentIds = column((run) => run.agentId);
  const scenarioIds = column((run) => run.scenarioId);
  const fingerprints = column(
    ({ fingerprint, runKey, output, error = null, sample = FIRST_SAMPLE }) =>
      fingerprint ?? hashOf([runKey, output, error, ...sampleInHash(sample)]),
  );

  // Ids follow the order given, which is how the later line wins a tie. A repeated run takes its last place.
  const inserted = await tx.$queryRaw<{ id: number }[]>`
    INSERT INTO "Run" ("agentId", "scenarioId", "versionId", "viewHash", mode, fingerprint, "batchId", "ranAt",
      ending, completed, "sharedSomething", sample, "givenSample")
    SELECT n.agent, n.scenario, sv.id, COALESCE(sv."viewHash", n.view), n.mode, n.fingerprint, ${batchId}, n.at::timestamptz,
      n.ending::"Ending", n.completed, n.shared, n.sample, n.sample
    FROM unnest(${agentIds}::int[], ${scenarioIds}::text[], ${fingerprints}::text[],
      ${column((run) => run.versionId ?? null)}::int[], ${column((run) => run.mode ?? null)}::text[],
      ${column((run) => run.ranAt)}::text[], ${column((run) => run.ending)}::text[],
      ${column((run) => run.output?.completed ?? false)}::bool[],
      ${column((run) => run.output !== null && sharedParts(run.output).length > 0)}::bool[],
      ${column((run) => run.viewHash ?? null)}::text[], ${column((run) => run.sample ?? FIRST_SAMPLE)}::int[],
      ${column((run) => run.versionHash ?? null)}::text[]
    ) WITH ORDINALITY AS n(agent, scenario, fingerprint, version, mode, at, ending, completed, shared, view, sample, content, position)
    LEFT JOIN LATERAL (
      SELECT id, "viewHash" FROM "ScenarioVersion" v
      WHERE "scenarioId" = n.scenario AND (n.version IS NULL OR id = n.version)
        AND (n.view IS NULL OR "viewHash" = n.view)
      ORDER BY "contentHash" IS DISTINCT FROM n.content,
        (SELECT true FROM "PoolMember" WHERE "versionId" = v.id LIMIT 1) NULLS LAST, "setAside", number DESC LIMIT 1
    ) sv ON true
    ORDER BY max(n.position) OVER (PARTITION BY n.agent, n.scenario, n.fingerprint)
    ON CONFLICT DO NOTHING RETURNING id`;

  const found = await tx.$queryRaw<{ id: number; listsHash: string }[]>`
    SELECT r.id, COALESCE((SELECT "listsHash" FROM "ScenarioVersion" WHERE id = r."versionId"), '') AS "listsHash"
    FROM unnest(${agentIds}::int[], ${scenarioIds}::text[], ${fingerprints}::text[])
      WITH ORDINALITY AS n(agent, scenario, fingerprint, position)
    CROSS JOIN LATERAL (
      SELECT id, "versionId" FROM "Run"
      WHERE "agentId" = n.agent AND "scenarioId" = n.scenario AND fingerprint = n.fingerprint LIMIT 1
    ) r
    ORDER BY n.position`;

  const unclaimed = new Set(inserted.map(({ id }) => id));
  return found.map((row) => ({ ...row, added: unclaimed.delete(row.id) }));
}

export type Payload = [runKey: string, output: string | null, error: string | null, record: string];

export function payloadOf({ runKey, output, error, record = {} }: NewRun): Payload {
  return [
    storable(runKey),
    output && JSON.stringify(output),
    error ? storable(error) : null,
    JSON.stringify(record),
  ];
}

/** The second half: the texts of those runs that were added. */
export async function insertPayloads(tx: SqlDb, stored: StoredRun[], payloads: Payload[]): Promise<void> {
  const ids = stored.filter(({ added }) => added).map(({ id }) => id);
  const added = payloads.filter((_, index) => stored[index]?.added);
  const column = (at: 0 | 1 | 2 | 3): Sql => texts(added.map((payload) => payload[at]));
  await tx.$executeRaw`
    INSERT INTO "RunPayload" ("runId", "runKey", output, error, record)
    SELECT * FROM unnest(${ids}::int[], ${column(0)}, ${column(1)}, ${column(2)}, ${column(3)})`;
}
