import { STARTER_SCENARIOS } from "@/lib/core/imports/starter/starter-pool";
import { AppError } from "@/lib/core/shared/errors";
import { quoteList } from "@/lib/core/shared/text/quote";
import { deleteUnusedScenarios } from "@/lib/db/imports/withdraw";
import { recount } from "@/lib/db/leaderboard/recount";
import type { Db } from "@/lib/db/shared/client";
import { lockUntilCommit } from "@/lib/db/shared/locks";
import { refuseIfFrozen } from "@/lib/use-cases/snapshots/refuse-if-frozen";

/**
 * Removes the starter pool's own runs, its simulated campaign and its scenarios. A scenario stays where something
 * else needs it: another pool, or somebody's own runs. The pool itself is the caller's to delete, first.
 */
export async function removeStarterData(tx: Db): Promise<void> {
  await lockUntilCommit(tx, "scenario versions");
  const ownRuns = { batch: { kind: "starter" } };
  const realWork = { simulated: false, assignments: { some: { status: "submitted" } } } as const;
  await tx.campaign.deleteMany({
    where: { items: { some: { run: ownRuns } }, members: { some: { simulated: true }, none: realWork } },
  });
  const campaigns = await tx.campaign.findMany({
    where: { items: { some: { run: ownRuns } } },
    select: { name: true },
  });
  if (campaigns.length > 0) {
    const names = quoteList(campaigns.map(({ name }) => name));
    throw new AppError("conflict", `The starter pool's runs are items of ${names}, so it cannot be removed.`);
  }

  await refuseIfFrozen(tx, ownRuns, "The starter pool cannot be removed");

  const agents = await tx.agent.findMany({ where: { runs: { some: ownRuns } }, select: { id: true } });
  const agentIds = agents.map(({ id }) => id);
  await tx.run.deleteMany({ where: ownRuns });
  await deleteUnusedScenarios(
    tx,
    STARTER_SCENARIOS.map(({ id }) => id),
  );
  await tx.batch.deleteMany({ where: { kind: "starter" } });
  await recount(tx, { agentIds });
  await tx.agent.deleteMany({ where: { id: { in: agentIds }, runs: { none: {} } } });
}
