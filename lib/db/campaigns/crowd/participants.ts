import { activeSeconds } from "@/lib/core/campaigns/crowd/active-time";
import { type ParticipantWork, statusOf } from "@/lib/core/campaigns/crowd/crowd";
import type { CrowdFacts } from "@/lib/core/campaigns/crowd/crowd-sentences";
import type { Crowd } from "@/lib/db/generated/client";
import { type Db, prepared, type SqlDb } from "@/lib/db/shared/client";
import { readMemberWork } from "../read-member-work";

/** Every request of a participant asks this, so it is a prepared query. */
export async function findKeyHolder(
  db: SqlDb,
  keyHash: string,
): Promise<{ memberId: number; campaignId: number } | undefined> {
  const [holder] = await db.$queryRaw<{ memberId: number; campaignId: number }[]>`${prepared}
    SELECT "memberId", "campaignId" FROM "Participant" WHERE "keyHash" = ${keyHash}`;
  return holder;
}

/** Joins and changes to the settings take turns under this lock, which is how the cap holds. */
export async function lockCrowd(tx: SqlDb, campaignId: number): Promise<Crowd | undefined> {
  const [crowd] = await tx.$queryRaw<Crowd[]>`
    SELECT * FROM "Crowd" WHERE "campaignId" = ${campaignId} FOR NO KEY UPDATE`;
  return crowd;
}

/** In the order in which they joined. */
export async function readParticipants(db: Db, campaignId: number): Promise<ParticipantWork[]> {
  const rows = await db.$queryRaw<(ParticipantWork & { memberId: number; moments: number[] })[]>`
    SELECT p."memberId", p.status, m."excludedAt" IS NOT NULL AS excluded, p."platformId", p."studyId", p."sessionId",
      p."consentVersion", p."consentedAt", p."endedAt",
      (SELECT count(*)::int FROM "Assignment" WHERE "memberId" = m.id AND status = 'submitted') AS items,
      ARRAY(SELECT extract(epoch FROM moment)::float8 FROM (
        SELECT p."consentedAt" AS moment
        UNION ALL SELECT "finishedAt" FROM "Assignment" WHERE "memberId" = m.id AND status = 'skipped'
        UNION ALL SELECT r."createdAt" FROM "Assignment" a JOIN "LabelRevision" r ON r."assignmentId" = a.id
          WHERE a."memberId" = m.id AND r."importId" IS NULL) acts) AS moments
    FROM "Participant" p JOIN "CampaignMember" m ON m.id = p."memberId"
    WHERE p."campaignId" = ${campaignId} ORDER BY m.id`;
  const members = new Map((await readMemberWork(db, campaignId)).map((member) => [member.id, member]));
  return rows.flatMap(({ memberId, moments, ...row }) => {
    const member = members.get(memberId);
    if (!member) return [];
    const status = statusOf(row.status, row.excluded);
    return { ...member, ...row, status, activeSeconds: activeSeconds(moments) };
  });
}

export async function readCrowdFacts(db: Db, campaignId: number): Promise<CrowdFacts> {
  const crowd = await db.crowd.findUnique({
    where: { campaignId },
    select: {
      erased: true,
      participants: {
        select: {
          status: true,
          consentVersion: true,
          screenedBelow: true,
          member: { select: { excludedAt: true } },
        },
      },
    },
  });
  return {
    erased: crowd?.erased ?? 0,
    participants: (crowd?.participants ?? []).map(({ member, ...participant }) => ({
      ...participant,
      excluded: member.excludedAt !== null,
    })),
  };
}
