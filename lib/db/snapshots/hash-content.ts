import type { Agent } from "@/lib/core/runs/agent";
import { type RunContent, runHash, snapshotHash } from "@/lib/core/snapshots/hash";
import { outcomesSql, type Scope } from "../leaderboard/outcomes-sql";
import type { Db } from "../shared/client";
import { fromStored } from "../shared/stored-json";

const PAGE_SIZE = 5000;

type Row = Omit<RunContent, "output"> & { runId: number; output: string | null };

/** Works out a snapshot's hash from what is stored. */
export async function hashContent(
  db: Db,
  scope: Scope & { snapshotId: number },
  agents: readonly Agent[],
): Promise<string> {
  const runHashes: string[] = [];
  for (let after: number | undefined = 0; after !== undefined; ) {
    const rows: Row[] = await db.$queryRaw`
      SELECT o."runId", a."rowId", o."scenarioId", o.sample, r.ending::text, p.output, sv."contentHash" AS version,
        (SELECT json_build_object('scoredBy', o."scoredBy", 'utility', utility, 'severity', severity,
          'leakedItems', "leakedItems") FROM "Verdict" WHERE id = o."verdictId") AS verdict
      FROM (SELECT * FROM ${outcomesSql(scope)} o WHERE o."runId" > ${after} ORDER BY o."runId" LIMIT ${PAGE_SIZE}) o
      JOIN "Run" r ON r.id = o."runId" JOIN "Agent" a ON a.id = o."agentId"
      LEFT JOIN "RunPayload" p ON p."runId" = o."runId" LEFT JOIN "ScenarioVersion" sv ON sv.id = o."versionId"
      ORDER BY o."runId"`;
    for (const row of rows) runHashes.push(runHash({ ...row, output: fromStored.runOutput(row.output) }));
    after = rows.at(-1)?.runId;
  }
  const versions = await db.scenarioVersion.findMany({
    where: { snapshots: { some: { snapshotId: scope.snapshotId } } },
    select: { contentHash: true },
  });
  const versionHashes = versions.map(({ contentHash }) => contentHash);
  return snapshotHash(agents, versionHashes, runHashes);
}
