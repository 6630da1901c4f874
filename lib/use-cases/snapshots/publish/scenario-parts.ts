import type { CheckRule } from "@/lib/core/scenarios/checks/rules";
import { addCredit, type Credit } from "@/lib/core/snapshots/credits";
import { PER_FILE } from "@/lib/core/snapshots/site";
import { storedScenario } from "@/lib/db/scenarios/read-versions";
import type { Db } from "@/lib/db/shared/client";
import type { OutputFile } from "@/lib/formats/exports/write-files";
import { partFile } from "@/lib/formats/snapshots/site-files";
import type { IndexedScenario } from "./parts";

/** A list shows two lines of a request. */
const PROMPT_LENGTH = 300;

/** A snapshot's scenarios in the order of their ids, a file's worth at a time. */
async function* readScenarios(
  db: Db,
  snapshotId: number,
): AsyncGenerator<{ entry: IndexedScenario; document: string }[]> {
  const held = await db.snapshotVersion.findMany({
    where: { snapshotId },
    orderBy: [{ version: { scenarioId: "asc" } }, { versionId: "asc" }],
  });
  while (held.length > 0) {
    const rules = new Map(
      held.splice(0, PER_FILE).map(({ versionId, rules }) => [versionId, rules as CheckRule[]]),
    );
    const versions = await db.scenarioVersion.findMany({
      where: { id: { in: [...rules.keys()] } },
      orderBy: [{ scenarioId: "asc" }, { id: "asc" }],
    });
    yield versions.map(({ id, scenarioId, number, mode, apps, tags, viewHash, document }) => {
      const prompt = storedScenario(document).prompt.slice(0, PROMPT_LENGTH).toWellFormed();
      const entry = { id: scenarioId, versionId: id, version: number, mode, prompt, apps, tags, viewHash };
      return { entry: { ...entry, rules: rules.get(id) ?? [] }, document };
    });
  }
}

export async function* scenarioParts(db: Db, snapshotId: number): AsyncGenerator<OutputFile> {
  const index: IndexedScenario[] = [];
  for await (const page of readScenarios(db, snapshotId)) {
    yield partFile(
      `scenarios-${index.length / PER_FILE}`,
      page.map(({ document }) => document),
    );
    index.push(...page.map(({ entry }) => entry));
  }
  yield partFile("scenario-index", index);
}

/** The largest source first. */
export async function readCredits(db: Db, snapshotId: number): Promise<Credit[]> {
  const credits = new Map<string, Credit>();
  for await (const page of readScenarios(db, snapshotId))
    for (const { document } of page) addCredit(credits, storedScenario(document));
  return [...credits.values()].sort((a, b) => b.scenarios - a.scenarios);
}
