import { blindnessWarnings } from "@/lib/core/campaigns/blindness";
import type { Campaign } from "@/lib/core/campaigns/campaign";
import type { Task } from "@/lib/core/campaigns/tasks";
import type { User } from "@/lib/db/accounts/users";
import { readCrossings } from "@/lib/db/campaigns/read-crossings";
import type { Db } from "@/lib/db/shared/client";
import { readSetting } from "@/lib/db/system/settings";

export async function findBlindnessRisks(
  db: Db,
  { task, people, ...campaign }: { campaignId?: number; task: Task; scenarioIds: string[]; people: User[] },
): Promise<string[]> {
  const crossings = await readCrossings(db, { ...campaign, userIds: people.map(({ id }) => id) });
  return blindnessWarnings({
    task,
    people,
    crossings,
    publicReading: await readSetting(db, "publicReading"),
  });
}

/** The same for a campaign that exists, with the people who are in it now. */
export async function readBlindnessRisks(db: Db, { id: campaignId, task }: Campaign): Promise<string[]> {
  const people = await db.user.findMany({
    where: { disabledAt: null, memberships: { some: { campaignId, removedAt: null } } },
    orderBy: { name: "asc" },
  });
  const versions = await db.scenarioVersion.findMany({
    where: { campaignItems: { some: { campaignId } } },
    select: { scenarioId: true },
  });
  return findBlindnessRisks(db, {
    campaignId,
    task,
    people,
    scenarioIds: versions.map(({ scenarioId }) => scenarioId),
  });
}
