import { findDuplicates } from "@/lib/core/generations/deduplicate";
import { modelsOf } from "@/lib/core/generations/plan";
import { readGeneration } from "@/lib/db/generations/read-generation";
import { readTrees } from "@/lib/db/generations/read-trees";
import { recount } from "@/lib/db/leaderboard/recount";
import { putMembers } from "@/lib/db/scenarios/pools/members";
import { readVersions, storedScenario } from "@/lib/db/scenarios/read-versions";
import { saveVersions } from "@/lib/db/scenarios/save-versions";
import type { Db } from "@/lib/db/shared/client";
import { lockUntilCommit } from "@/lib/db/shared/locks";

/** Takes the search's lock until the commit, and says whether it is still open. */
export async function holdUncollected(tx: Db, id: number): Promise<boolean> {
  await lockUntilCommit(tx, `generation ${id}`);
  return !(await readGeneration(tx, id)).collected;
}

/**
 * Ends a search: removes duplicates from what was kept, and stores the rest as a new pool. Candidates are
 * taken by seed and then by iteration, so the result does not depend on which seed finished first.
 */
export async function collect(tx: Db, id: number, now: Date): Promise<void> {
  const { plan } = await readGeneration(tx, id);
  const keptNodes = (await readTrees(tx, id)).map(({ position, nodes }) => ({
    position,
    node: { in: nodes.flatMap(({ fate }, node) => (fate === "kept" ? [node] : [])) },
  }));
  const kept = await tx.candidate.findMany({
    where: { generationId: id, OR: keptNodes },
    omit: { trial: true },
    orderBy: [{ position: "asc" }, { node: "asc" }],
  });
  const scenarios = kept.map(({ document }) => storedScenario(document as string));
  const existing = plan.against
    ? await readVersions(tx, { members: { some: { pool: { name: plan.against } } } })
    : [];
  const duplicates = findDuplicates(
    scenarios,
    existing.map(({ scenario }) => scenario),
    plan.settings,
  );
  for (const [index, { position, node }] of kept.entries()) {
    const duplicate = duplicates[index];
    if (!duplicate) continue;
    const data = { duplicateKind: duplicate.kind, duplicateOf: duplicate.of };
    await tx.candidate.updateMany({ where: { generationId: id, position, node }, data });
  }

  await tx.generation.update({ where: { id }, data: { collectedAt: now } });
  const final = scenarios.filter((_, index) => !duplicates[index]);
  if (final.length === 0) return;

  const { saved, boundAgentIds } = await saveVersions(tx, final, { batchId: id });
  // The name was free when the search began, which may be days ago.
  const taken = await tx.pool.findUnique({ where: { name: plan.pool } });
  const pool = await tx.pool.create({
    data: {
      name: taken ? `${plan.pool} (search ${id})` : plan.pool,
      origin: "generated",
      description: `Unvalidated: written by ${plan.mutator.model}, and not yet checked by people.`,
      generatedBy: modelsOf(plan),
      generations: { connect: { id } },
    },
  });
  await putMembers(
    tx,
    pool.id,
    saved.map(({ versionId }) => versionId),
  );
  await recount(tx, { agentIds: boundAgentIds });
  await recount(tx, { poolId: pool.id });
}
