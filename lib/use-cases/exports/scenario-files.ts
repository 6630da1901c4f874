import { hashOf } from "@/lib/core/shared/hash";
import { readDocuments } from "@/lib/db/scenarios/read-versions";
import type { Db } from "@/lib/db/shared/client";
import type { OutputFile } from "@/lib/formats/exports/write-files";
import { safeFileName } from "@/lib/formats/shared/file-name";

const PAGE_SIZE = 500;

/** One `<id>.json` for each scenario: a pool's versions or, with no pool, the latest. */
export async function* scenarioFiles(
  db: Db,
  poolId: number | null,
  tally: { records: number },
  folder = "",
): AsyncGenerator<OutputFile> {
  const taken = new Set<string>();
  for (let after = ""; ; ) {
    const versions = await readDocuments(db, poolId, after, PAGE_SIZE);
    if (versions.length === 0) return;
    for (const { scenarioId, document } of versions) {
      const plain = safeFileName(scenarioId);
      // Two ids that differ only in case are one file on macOS and Windows.
      const name = taken.has(plain.toLowerCase()) ? `${plain}-${hashOf(scenarioId).slice(0, 8)}` : plain;
      taken.add(name.toLowerCase());
      tally.records++;
      after = scenarioId;
      yield { path: `${folder}${name}.json`, chunks: [`${JSON.stringify(document, null, 2)}\n`] };
    }
  }
}
