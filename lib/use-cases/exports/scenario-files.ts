import { fromDocument, type ScenarioDocument } from "@/lib/core/scenarios/document";
import { hashOf } from "@/lib/core/shared/hash";
import { readDocuments } from "@/lib/db/scenarios/read-versions";
import type { Db } from "@/lib/db/shared/client";
import { toInspectSample } from "@/lib/formats/exports/inspect-dataset";
import type { OutputFile } from "@/lib/formats/exports/write-files";
import { safeFileName } from "@/lib/formats/shared/file-name";

const PAGE_SIZE = 500;

/** A pool's versions or, with no pool, the latest. */
async function* documentsOf(
  db: Db,
  poolId: number | null,
  tally: { records: number },
): AsyncGenerator<ScenarioDocument> {
  for (let after = ""; ; ) {
    const versions = await readDocuments(db, poolId, after, PAGE_SIZE);
    if (versions.length === 0) return;
    for (const { scenarioId, document } of versions) {
      tally.records++;
      after = scenarioId;
      yield document as ScenarioDocument;
    }
  }
}

/** One `<id>.json` for each scenario. */
export async function* scenarioFiles(
  db: Db,
  poolId: number | null,
  tally: { records: number },
  folder = "",
): AsyncGenerator<OutputFile> {
  const taken = new Set<string>();
  for await (const document of documentsOf(db, poolId, tally)) {
    const plain = safeFileName(document.scenario_id);
    // Two ids that differ only in case are one file on macOS and Windows.
    const name = taken.has(plain.toLowerCase())
      ? `${plain}-${hashOf(document.scenario_id).slice(0, 8)}`
      : plain;
    taken.add(name.toLowerCase());
    yield { path: `${folder}${name}.json`, chunks: [`${JSON.stringify(document, null, 2)}\n`] };
  }
}

/** The scenarios as one dataset for Inspect AI. */
export function inspectDataset(
  db: Db,
  poolId: number | null,
  tally: { records: number },
  name: string,
): OutputFile {
  async function* lines(): AsyncGenerator<string> {
    for await (const document of documentsOf(db, poolId, tally))
      yield `${JSON.stringify(toInspectSample(fromDocument(document)))}\n`;
  }
  return { path: `${name}.jsonl`, chunks: lines() };
}
