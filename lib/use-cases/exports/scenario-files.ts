import { fromDocument, type ScenarioDocument } from "@/lib/core/scenarios/document";
import { hashOf } from "@/lib/core/shared/hash";
import type { Scope } from "@/lib/db/leaderboard/outcomes-sql";
import { readDocuments } from "@/lib/db/scenarios/read-versions";
import type { Db } from "@/lib/db/shared/client";
import { toInspectSample } from "@/lib/formats/exports/inspect-dataset";
import type { OutputFile } from "@/lib/formats/exports/write-files";
import { safeFileName } from "@/lib/formats/shared/file-name";

const PAGE_SIZE = 500;

type Members = Pick<Scope, "poolId" | "snapshotId">;

/** A pool's or a snapshot's versions, or else the latest. */
async function* documentsOf(
  db: Db,
  members: Members,
  tally: { records: number },
): AsyncGenerator<ScenarioDocument> {
  for (let after = ""; ; ) {
    const versions = await readDocuments(db, members, after, PAGE_SIZE);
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
  members: Members,
  tally: { records: number },
  folder = "",
): AsyncGenerator<OutputFile> {
  const taken = new Set<string>();
  for await (const document of documentsOf(db, members, tally)) {
    const plain = safeFileName(document.scenario_id);
    // Two ids that differ only in case are one file on macOS and Windows.
    const name =
      [plain, `${plain}-${hashOf(document.scenario_id).slice(0, 8)}`].find(
        (one) => !taken.has(one.toLowerCase()),
      ) ?? `${plain}-${hashOf(document).slice(0, 8)}`;
    taken.add(name.toLowerCase());
    yield { path: `${folder}${name}.json`, chunks: [`${JSON.stringify(document, null, 2)}\n`] };
  }
}

/** The scenarios as one dataset for Inspect AI. */
export function inspectDataset(
  db: Db,
  members: Members,
  tally: { records: number },
  name: string,
): OutputFile {
  async function* lines(): AsyncGenerator<string> {
    for await (const document of documentsOf(db, members, tally))
      yield `${JSON.stringify(toInspectSample(fromDocument(document)))}\n`;
  }
  return { path: `${name}.jsonl`, chunks: lines() };
}
