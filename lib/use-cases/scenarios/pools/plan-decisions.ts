import type { Campaign } from "@/lib/core/campaigns/campaign";
import { POOL_TASKS } from "@/lib/core/campaigns/tasks";
import { coherenceFate, FATE_KEYS, type Fate, relist } from "@/lib/core/scenarios/pools/apply-decision";
import type { Scenario } from "@/lib/core/scenarios/scenario";
import { AppError } from "@/lib/core/shared/errors";
import { readItems } from "@/lib/db/campaigns/read-items";
import { readMembers } from "@/lib/db/scenarios/pools/members";
import { readVersions } from "@/lib/db/scenarios/read-versions";
import type { Db } from "@/lib/db/shared/client";
import { readAnswers } from "@/lib/use-cases/campaigns/read-answers";
import type { Context } from "@/lib/use-cases/shared/context";

export interface PlannedMember {
  fate: Fate;
  scenarioId: string;
  versionId: number;
  /** The version to store, where the lists change. */
  relisted?: Scenario;
}

/** What a campaign's decisions make of each scenario of its pool, or of its items where the pool is gone. */
export async function planDecisions(
  context: Context,
  campaign: Campaign,
  db: Db = context.db,
): Promise<PlannedMember[]> {
  if (!POOL_TASKS.includes(campaign.task)) {
    const why =
      campaign.task === "verdicts" ? "judged runs, and not scenarios" : "asked only your own questions";
    throw new AppError(
      "invalid_input",
      `"${campaign.name}" ${why}. A pool needs a coherence or an items campaign.`,
    );
  }
  const members =
    campaign.poolId === null ? await readItems(db, campaign.id) : await readMembers(db, campaign.poolId);
  const { items: complete } = await readAnswers(context, campaign.id, { shows: "finished", tx: db });
  const decisions = new Map(complete.map((decision) => [decision.scenarioId, decision]));
  const versions = await readVersions(db, { scenarioId: { in: [...decisions.keys()] } });
  const byId = new Map(versions.map((version) => [version.id, version]));
  const latest = new Map(
    versions.filter(({ setAside }) => !setAside).map(({ id, scenario }) => [scenario.id, id]),
  );

  return members.map(({ scenarioId, versionId }): PlannedMember => {
    const [decision, version] = [decisions.get(scenarioId), byId.get(versionId)];
    if (!decision || !version) return { fate: "undecided", scenarioId, versionId };
    if (campaign.task === "items") {
      const { fate, scenario } = relist(version.scenario, decision);
      return { fate, scenarioId, versionId, relisted: fate === "relisted" ? scenario : undefined };
    }
    const latestId = latest.get(scenarioId) ?? versionId;
    const fate = coherenceFate(decision, latestId !== decision.versionId);
    return { fate, scenarioId, versionId: fate === "mended" ? latestId : versionId };
  });
}

export function countFates(plan: PlannedMember[]): Record<Fate, number> {
  const counts = FATE_KEYS.map((fate) => [fate, plan.filter((member) => member.fate === fate).length]);
  return Object.fromEntries(counts);
}
