import { syncSlots } from "@/lib/db/campaigns/labels/sync-slots";
import { readMemberWork } from "@/lib/db/campaigns/read-member-work";
import type { Context, ParticipantActor } from "@/lib/use-cases/shared/context";
import { lockLabels } from "../labels/store-labels";

type Ending = { status: "withdrawn" } | { status: "screened_out"; screenedBelow: number };

/** Ends someone's part and excludes their labels, so that their items are handed out again. */
export function dismiss(
  { db, now }: Context,
  { memberId, campaignId }: ParticipantActor,
  ending: Ending,
): Promise<void> {
  const withdraws = ending.status === "withdrawn";
  return db.$transaction(async (tx) => {
    await lockLabels(tx, campaignId);
    const { count } = await tx.participant.updateMany({
      where: withdraws
        ? { memberId, status: { not: "withdrawn" } }
        : { memberId, status: "working", member: { excludedAt: null } },
      data: { screenedBelow: null, ...ending, endedAt: now() },
    });
    if (count === 0) return;
    const exclusion = withdraws ? "Withdrew their consent." : `Gold accuracy below ${ending.screenedBelow}%.`;
    await tx.campaignMember.update({ where: { id: memberId }, data: { excludedAt: now(), exclusion } });
    await syncSlots(tx, campaignId);
  });
}

/** Call it outside the participant's own lock, since screening out takes everyone's. */
export async function screenOutIfDue(context: Context, participant: ParticipantActor): Promise<void> {
  const { db } = context;
  const { memberId, campaignId } = participant;
  const crowd = await db.crowd.findFirst({
    where: { campaignId, participants: { some: { memberId, status: "working" } } },
    select: { goldThreshold: true, goldMinimum: true },
  });
  if (!crowd?.goldThreshold) return;
  const answered = await db.assignment.count({ where: { memberId, status: "submitted", kind: "gold" } });
  if (answered < crowd.goldMinimum) return;
  const [work] = await readMemberWork(db, campaignId, memberId);
  if (work && 100 * work.goldRight < crowd.goldThreshold * work.goldAnswers)
    await dismiss(context, participant, { status: "screened_out", screenedBelow: crowd.goldThreshold });
}
