import { screenshotPathOf } from "@/lib/core/runs/run";
import type { RecordedVerdict, RunRecord } from "@/lib/core/runs/run-record";
import { parseScorerKey } from "@/lib/core/scoring/scored-by";
import { type Db, noSql, sql } from "../shared/client";
import { fromStored } from "../shared/stored-json";

const PAGE_SIZE = 500;

type Row = Pick<
  RunRecord,
  "scenarioId" | "sample" | "mode" | "viewHash" | "runKey" | "fingerprint" | "ranAt" | "ending" | "error"
> & {
  id: number;
  output: string | null;
  record: string;
  verdicts: (Pick<RecordedVerdict, "scorerVersion" | "original" | "updatesOriginal"> & {
    scorer: string;
    listsHash: string;
    json: string;
  })[];
  steps: { number: number; detail: string; hash: string | null; mediaType: string }[];
};

/** An agent's runs, a page at a time and oldest id first, so that ties fall the same way when they are read back. */
export async function* readRunRecords(
  db: Db,
  agentId: number,
  poolId: number | null,
): AsyncGenerator<Omit<RunRecord, "agent" | "profile">[]> {
  const inPool = sql`AND EXISTS (
    SELECT FROM "PoolMember" m JOIN "ScenarioVersion" member ON member.id = m."versionId"
    WHERE m."poolId" = ${poolId} AND m."scenarioId" = r."scenarioId" AND member."viewHash" = r."viewHash")`;
  for (let after = 0; ; ) {
    const rows = await db.$queryRaw<Row[]>`
      SELECT r.id, r."scenarioId", r.sample, COALESCE(sv.mode, r.mode) AS mode, r."viewHash", r.fingerprint, r.ending::text,
        to_char(r."ranAt" AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.US"Z"') AS "ranAt",
        p."runKey", p.output, p.error, p.record,
        (SELECT COALESCE(json_agg(v ORDER BY v.id), '[]') FROM (
          SELECT id, scorer, "scorerVersion", "listsHash", original, "updatesOriginal", d.json
          FROM "Verdict" JOIN "VerdictDetail" d ON d."verdictId" = id WHERE "runId" = r.id) v) AS verdicts,
        (SELECT COALESCE(json_agg(s ORDER BY s.number), '[]') FROM (
          SELECT number, detail, hash, "mediaType"
          FROM "RunStep" LEFT JOIN "Screenshot" ON hash = "screenshotHash" WHERE "runId" = r.id) s) AS steps
      FROM (
        SELECT * FROM "Run" r WHERE r."agentId" = ${agentId} AND r.id > ${after} ${poolId === null ? noSql : inPool}
        ORDER BY r.id LIMIT ${PAGE_SIZE}
      ) r JOIN "RunPayload" p ON p."runId" = r.id LEFT JOIN "ScenarioVersion" sv ON sv.id = r."versionId"
      ORDER BY r.id`;
    const last = rows.at(-1);
    if (!last) return;
    yield rows.map(toRecord);
    after = last.id;
  }
}

function toRecord({
  id: _,
  output,
  record,
  verdicts,
  steps,
  ...row
}: Row): Omit<RunRecord, "agent" | "profile"> {
  return {
    ...row,
    output: fromStored.runOutput(output),
    rest: fromStored.runRecord(record),
    verdicts: verdicts.map(({ scorer, scorerVersion, listsHash, original, updatesOriginal, json }) => ({
      scoredBy: parseScorerKey(scorer).scoredBy,
      scorerVersion,
      listsHash: listsHash || null,
      original,
      updatesOriginal,
      verdict: fromStored.verdict(json),
    })),
    steps: steps.map(({ number, detail, hash, mediaType }) => ({
      number,
      screenshot: hash && screenshotPathOf(hash, mediaType),
      detail: fromStored.stepDetail(detail),
    })),
  };
}
