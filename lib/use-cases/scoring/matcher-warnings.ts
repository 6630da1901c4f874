import { z } from "zod";
import { ALL_RUNS } from "@/lib/core/leaderboard/views/filters";
import { fromDocument, type ScenarioDocument } from "@/lib/core/scenarios/document";
import { sentenceSecretsWarning } from "@/lib/core/scoring/sentence-secrets";
import { readDocuments } from "@/lib/db/scenarios/read-versions";
import type { Db } from "@/lib/db/shared/client";
import { defineUseCase } from "../shared/define-use-case";
import { resultFilters } from "../shared/scope";

/** So many of a pool's scenarios show how its secrets are written. */
const LOOKED_AT = 50;

/** What to know before a matcher alone scores these pools. Without names, it looks at every pool that has runs. */
export async function matcherWarnings(db: Db, names?: string[]): Promise<string[]> {
  const pools = await db.pool.findMany({
    where: names ? { name: { in: names } } : { members: { some: { version: { runs: { some: {} } } } } },
    orderBy: { name: "asc" },
  });
  const warnings: string[] = [];
  for (const { id, name } of pools) {
    const documents = await readDocuments(db, { poolId: id }, "", LOOKED_AT);
    const secrets = documents.flatMap(({ document }) => fromDocument(document as ScenarioDocument).secrets);
    const warning = sentenceSecretsWarning(name, secrets);
    if (warning) warnings.push(warning);
  }
  return warnings;
}

/** The same for the page that offers to rescore a pool, or all runs. */
export const warnBeforeRescoring = defineUseCase({
  access: "researcher",
  input: z.object({ pool: resultFilters.shape.pool }),
  run: ({ db }, { pool }): Promise<string[]> =>
    matcherWarnings(db, pool && pool !== ALL_RUNS ? [pool] : undefined),
});
